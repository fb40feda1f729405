import { asksAnything } from '../../activities/catalog.js';
import { range } from '../../common/numbers.js';
import { ACTIVITIES } from '../../deck/deck.js';
import { Menu } from '../../dom/card-controls.js';
import { numeral, say } from '../../dom/messages.js';
import { create, setAttribute, setText } from '../../dom/nodes.js';
import { TEAM_COUNTS } from '../../race/teams.js';
import { MAX_TURNS, type Setup } from '../core/game.js';
import type { TeamsMessages } from './messages.js';

const MAX_NAME_LENGTH = 16;

export const nameOfTeam = ({ names }: Setup, at: number, messages: TeamsMessages): string =>
  names[at]?.trim() || say(messages, 'team', { number: at + 1 });

/** The teams, the activities and how long the game is. */
export class SetupForm {
  readonly #count = new Menu((count) =>
    this.#change({ names: this.#names.slice(0, Number(count)).map(({ value }) => value) }),
  );
  readonly #names = range(TEAM_COUNTS.most).map((at) =>
    create('input', {
      'data-team': at + 1,
      dir: 'auto',
      maxlength: MAX_NAME_LENGTH,
    }),
  );
  readonly #boxes = ACTIVITIES.map((name) => ({
    name,
    box: create('input', { type: 'checkbox' }),
    label: create('span'),
  }));
  readonly #activities = create(
    'div',
    { class: 'ticks', role: 'group' },
    ...this.#boxes.map(({ box, label }) => create('label', {}, box, label)),
  );
  readonly #turns = new Menu((turns) => this.#change({ turns: Number(turns) }));
  readonly #help = create('p', { class: 'help' });
  readonly #fields = create('div', { class: 'team-names' }, ...this.#names);
  readonly element = create(
    'div',
    { class: 'setup' },
    this.#count.element,
    this.#fields,
    this.#activities,
    this.#turns.element,
    this.#help,
  );
  readonly #change: (setup: Partial<Setup>) => void;

  constructor(change: (setup: Partial<Setup>) => void) {
    this.#change = change;
    this.#fields.addEventListener('input', () =>
      change({ names: this.#names.filter(({ hidden }) => !hidden).map(({ value }) => value) }),
    );
    this.#activities.addEventListener('change', () =>
      change({ activities: this.#boxes.filter(({ box }) => box.checked).map(({ name }) => name) }),
    );
  }

  render(setup: Setup, messages: TeamsMessages): void {
    const counts = (least: number, most: number): [string, string][] =>
      range(most + 1)
        .slice(least)
        .map((count) => [`${count}`, numeral(messages, count)]);
    this.#count.render(
      messages.teams,
      counts(TEAM_COUNTS.least, TEAM_COUNTS.most),
      `${setup.names.length}`,
    );
    for (const [at, field] of this.#names.entries()) {
      const name = setup.names[at];
      field.hidden = name === undefined;
      field.placeholder = field.ariaLabel = say(messages, 'team', { number: at + 1 });
      if (name !== undefined && field.value !== name) field.value = name;
    }
    const asking = setup.activities.filter(asksAnything);
    setAttribute(this.#activities, 'aria-label', messages.activities);
    for (const { name, box, label } of this.#boxes) {
      box.checked = setup.activities.includes(name);
      // A game needs something to ask.
      box.disabled = `${asking}` === name;
      setText(label, messages[`${name}Task`]);
    }
    this.#turns.render(messages.turns, counts(1, MAX_TURNS), `${setup.turns}`);
    setText(this.#help, messages.clickerHelp);
  }
}
