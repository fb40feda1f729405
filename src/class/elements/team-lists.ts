import { range } from '../../common/numbers.js';
import { say } from '../../dom/messages.js';
import { create, setAttribute, setText } from '../../dom/nodes.js';
import { TEAM_COUNTS } from '../../race/teams.js';
import { type LineActions, Standings } from '../../results/views/standings.js';
import type { TeacherSight } from '../core/sights.js';
import { nameLineOf } from './lines.js';
import type { RoomView } from './view.js';

/** Who is in which team. */
export class TeamLists {
  readonly element = create('div', { class: 'teams', part: 'teams' });
  readonly #lists: readonly { box: HTMLElement; heading: HTMLElement; names: Standings }[];

  constructor(actions: LineActions) {
    this.#lists = range(TEAM_COUNTS.most).map((at) => {
      const [heading, names] = [create('p', { class: 'heading' }), new Standings(actions)];
      return {
        box: create('div', { 'data-team': at + 1 }, heading, names.element),
        heading,
        names,
      };
    });
    this.element.append(...this.#lists.map(({ box }) => box));
  }

  render({ sight, messages }: RoomView<TeacherSight>): void {
    for (const [at, { box, heading, names }] of this.#lists.entries()) {
      const members = sight.pupils.filter(({ team }) => team === at + 1);
      setAttribute(box, 'hidden', at >= sight.teams);
      setText(heading, say(messages, 'team', { number: at + 1 }));
      names.render(
        members.map((pupil) => nameLineOf(pupil, sight, messages)),
        'names',
        messages,
      );
    }
  }
}
