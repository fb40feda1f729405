import { asksAnything } from '../../activities/catalog.js';
import { range } from '../../common/numbers.js';
import { ACTIVITIES } from '../../deck/deck.js';
import { button, Menu } from '../../dom/card-controls.js';
import { numeral } from '../../dom/messages.js';
import { create, showText } from '../../dom/nodes.js';
import { TEAM_COUNTS } from '../../race/teams.js';
import type { TeacherOrder } from '../core/classroom.js';
import type { TeacherSight } from '../core/sights.js';
import type { RoomView } from './view.js';

const asking = ACTIVITIES.filter(asksAnything);

/** What the teacher settles in the lobby: the activity, and the teams. */
export class GameChoices {
  readonly #activity = new Menu((value) =>
    this.#order({
      type: 'activity',
      heat: this.#sight?.heat ?? 1,
      activity: asking.find((name) => name === value) ?? null,
    }),
  );
  readonly #teams = new Menu((value) => this.#order({ type: 'teams', count: Number(value) }));
  readonly #shuffle = button(
    () => this.#order({ type: 'teams', count: this.#sight?.teams ?? 0 }),
    'quiet',
  );
  readonly #help = create('p');
  readonly element = create(
    'div',
    { class: 'choices' },
    this.#activity.element,
    this.#teams.element,
    this.#shuffle,
    this.#help,
  );
  readonly #order: (order: TeacherOrder) => void;
  #sight: TeacherSight | undefined;

  constructor(order: (order: TeacherOrder) => void) {
    this.#order = order;
  }

  render({ sight, messages }: RoomView<TeacherSight>): void {
    const { phase, path, activities: played = [], teams } = sight;
    this.#sight = sight;
    this.element.hidden = phase !== 'lobby';
    this.#activity.element.hidden = !path;
    const single = asking.map((name) => [name, messages[`${name}Task`]] as const);
    const whole = path && path.length > 1 ? [['', messages.allActivities] as const] : [];
    this.#activity.render(
      messages.activity,
      [...whole, ...single],
      played.length > 1 ? '' : `${played}`,
    );
    const counts = range(TEAM_COUNTS.most + 1).slice(TEAM_COUNTS.least);
    const options = counts.map((count) => [`${count}`, numeral(messages, count)] as const);
    this.#teams.render(messages.teams, [['0', messages.noTeams], ...options], `${teams}`);
    showText(this.#shuffle, teams ? messages.shuffle : '');
    showText(this.#help, teams ? messages.moveHelp : '');
  }
}
