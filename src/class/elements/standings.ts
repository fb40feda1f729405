import { formatTime } from '../../common/stopwatch.js';
import { outOf } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { hasPlayed, ranked } from '../../race/places.js';
import type { PupilRow, TeacherSight } from '../core/sights.js';
import { button } from './controls.js';
import type { ClassMessages } from './messages.js';
import type { RoomView } from './view.js';
import { placeText, shownName } from './wording.js';

const PODIUM_STEPS = 3;

/** The most pupils that each size of type has room for on a projector. More get the smallest. */
const crowds = { few: 6, some: 16, many: 33 };

type Placed = PupilRow & { readonly place?: number };

/** One pupil's line, which is kept for as long as they are in the room. */
class Lane {
  readonly #place = create('b', { class: 'place' });
  readonly #name = create('bdi');
  readonly #away = create('small');
  readonly #score = create('span', { class: 'count' });
  readonly #remove: HTMLButtonElement;
  readonly element = create('li', { part: 'pupil' });
  #shown: readonly unknown[] = [];

  constructor(remove: () => void) {
    this.#remove = button(remove, 'plain remove');
    this.element.append(this.#place, this.#name, this.#away, this.#score, this.#remove);
  }

  /** With no `place`, nothing tells how the pupil is doing. */
  render(row: Placed, name: string, pairCount: number, messages: ClassMessages): void {
    const { place, pairs, finishedMs, isAway } = row;
    const shown = [place, pairs, finishedMs, isAway, hasPlayed(row), name, messages];
    if (shown.every((value, index) => value === this.#shown[index])) return;
    this.#shown = shown;
    const score = finishedMs === null ? outOf(messages, pairs, pairCount) : formatTime(finishedMs);
    showText(this.#place, place ? placeText({ ...row, place }, messages) : '');
    setText(this.#name, name);
    showText(this.#away, isAway && finishedMs === null ? messages.away : '');
    showText(this.#score, place ? score : '');
    setAttribute(this.#remove, 'aria-label', `${messages.remove}: ${name}`);
    setAttribute(this.element, 'data-place', place);
    setAttribute(this.element, 'data-finished', Boolean(place) && finishedMs !== null);
    this.element.style.setProperty('--_share', `${place ? (100 * pairs) / pairCount : 0}%`);
  }
}

/** Who is in the room: as they came in the lobby and while ranks are hidden, and otherwise by place. */
export class Standings {
  readonly #podium = create('ol', { class: 'podium', part: 'podium' });
  readonly #list = create('ol', { part: 'standings' });
  readonly element = create('div', { class: 'standings' }, this.#podium, this.#list);
  readonly #remove: (pupil: number) => void;
  #lanes = new Map<number, Lane>();

  constructor(remove: (pupil: number) => void) {
    this.#remove = remove;
  }

  render({ sight, messages }: RoomView<TeacherSight>): void {
    const { phase, pupils, pairCount, settings } = sight;
    const isRanked = (phase === 'racing' || phase === 'over') && !settings.hidesRanks;
    const crowd = Object.entries(crowds).find(([, most]) => pupils.length <= most)?.[0] ?? 'full';
    // Where not all fit, whoever has just joined must still see their name.
    const unranked = crowd === 'full' ? pupils.toReversed() : pupils;
    const rows: readonly Placed[] = isRanked ? ranked(pupils) : unranked;
    const lanes = new Map<number, Lane>();
    for (const row of rows) {
      const lane = this.#lanes.get(row.id) ?? new Lane(() => this.#remove(row.id));
      lane.render(row, shownName(row, sight, messages), pairCount, messages);
      lanes.set(row.id, lane);
    }
    this.#lanes = lanes;
    const elements = [...lanes.values()].map(({ element }) => element);
    const leaders = isRanked && phase === 'over' ? rows.slice(0, PODIUM_STEPS) : [];
    const onPodium = leaders.filter(({ pairs }) => pairs > 0).length;
    arrange(this.#podium, elements.slice(0, onPodium));
    arrange(this.#list, elements.slice(onPodium));
    setAttribute(this.element, 'data-crowd', crowd);
    setAttribute(this.#list, 'class', isRanked ? 'lanes' : 'names');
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
