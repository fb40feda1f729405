// Who stands where, for a projector: in a live class, and among teams at one screen.
import { numeral } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { PODIUM_STEPS } from '../../race/places.js';

/** The most lines that each size of type has room for on a projector. More get the smallest. */
const crowds = { few: 6, some: 16, many: 33 };

/** A pupil or a team. */
export interface Line {
  readonly id: number;
  readonly name: string;
  readonly place?: number | undefined;
  readonly score?: string;
  /** How much of its bar is filled, from 0 to 100. */
  readonly share?: number | undefined;
  readonly isFinished?: boolean;
  readonly note?: string;
  /** Gives it that team's colour. */
  readonly team?: number | undefined;
  /** With one, the line has a button of this name that removes it. */
  readonly removal?: string;
}

export interface LineActions {
  remove?(id: number): void;
  /** With one, each name is a button. */
  press?(id: number): void;
}

/** One line, which is kept for as long as its pupil or team is there. */
class Lane {
  readonly #place = create('b', { class: 'place' });
  readonly #name = create('bdi');
  readonly #note = create('small');
  readonly #score = create('span', { class: 'count' });
  readonly #remove = create('button', { class: 'plain remove', part: 'button', type: 'button' });
  readonly element = create('li', { part: 'pupil' });
  #shown = '';

  constructor(id: number, { remove, press }: LineActions) {
    const name = press
      ? create('button', { class: 'name', type: 'button' }, this.#name)
      : this.#name;
    if (press) name.addEventListener('click', () => press(id));
    this.#remove.addEventListener('click', () => remove?.(id));
    this.element.append(this.#place, name, this.#note, this.#score, this.#remove);
  }

  render(line: Line, placeText: string): void {
    const shown = JSON.stringify([line, placeText]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    showText(this.#place, placeText);
    setText(this.#name, line.name);
    showText(this.#note, line.note ?? '');
    showText(this.#score, line.score ?? '');
    setAttribute(this.#remove, 'aria-label', line.removal);
    setAttribute(this.#remove, 'hidden', !line.removal);
    setAttribute(this.element, 'data-place', line.place);
    setAttribute(this.element, 'data-team', line.team);
    setAttribute(this.element, 'data-finished', line.isFinished);
    this.element.style.setProperty('--_share', `${line.share ?? 0}%`);
  }
}

export class Standings {
  readonly #podium = create('ol', { class: 'podium', part: 'podium' });
  readonly #list = create('ol', { part: 'standings' });
  readonly element = create('div', { class: 'standings' }, this.#podium, this.#list);
  readonly #actions: LineActions;
  #lanes = new Map<number, Lane>();

  constructor(actions: LineActions = {}) {
    this.#actions = actions;
  }

  /** As bare `names`, as `lanes` with bars, or as those under a `podium` of the first who have a share. */
  render(given: readonly Line[], form: 'names' | 'lanes' | 'podium', messages: object): void {
    const crowd = Object.entries(crowds).find(([, most]) => given.length <= most)?.[0] ?? 'full';
    // Where not all fit, whoever has just joined must still see their name.
    const lines = form === 'names' && crowd === 'full' ? given.toReversed() : given;
    const lanes = new Map<number, Lane>();
    for (const line of lines) {
      const lane = this.#lanes.get(line.id) ?? new Lane(line.id, this.#actions);
      lane.render(line, line.place ? numeral(messages, line.place) : '');
      lanes.set(line.id, lane);
    }
    this.#lanes = lanes;
    const elements = [...lanes.values()].map(({ element }) => element);
    // Those who share a place stand on the podium together.
    const leaders = form === 'podium' ? lines.slice(0, crowds.few) : [];
    const onPodium = leaders.filter(
      ({ place, share }) => place && place <= PODIUM_STEPS && share,
    ).length;
    arrange(this.#podium, elements.slice(0, onPodium));
    arrange(this.#list, elements.slice(onPodium));
    setAttribute(this.element, 'data-crowd', crowd);
    setAttribute(this.#list, 'class', form === 'names' ? 'names' : 'lanes');
  }
}

/** Moves only the children that have overtaken others or fallen behind them. */
function arrange(parent: Element, children: readonly Element[]): void {
  setAttribute(parent, 'hidden', !children.length);
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next || child === next?.nextElementSibling) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
