import type { DeckPair } from '../../deck/deck.js';
import { partsOf, type Side } from '../../deck/sides.js';
import { animate } from '../../dom/animation.js';
import { create, setText } from '../../dom/nodes.js';
import type { Action, ActivityView, ShownRound, ViewOwner } from '../activity-view.js';
import { facing, fromOf } from '../direction.js';
import { drawSide, listenButtonFor, readyToScroll } from '../side-view.js';
import type { MeetRound, MeetStep } from './rules.js';

export class MeetView implements ActivityView<MeetRound> {
  readonly task = 'meetTask';
  readonly #task = create('p', { class: 'task' });
  readonly #card = create('div', { class: 'flashcard', part: 'flashcard', 'aria-live': 'polite' });
  readonly element = create('div', { class: 'activity' }, this.#task, this.#card);
  readonly #owner: ViewOwner;
  #pair: DeckPair | undefined;

  constructor(owner: ViewOwner) {
    this.#owner = owner;
  }

  show(shown: ShownRound<MeetRound> | null): void {
    setText(this.#task, this.#owner.settings.messages[this.task]);
    const pair = shown?.material.pairs[shown.state.hand.pairs[shown.state.passed] ?? -1];
    if (pair === this.#pair) return;
    this.#pair = pair;
    if (!shown || !pair) return;
    const faces = facing(pair, fromOf(shown.state.hand)).map((side) =>
      create('div', { class: 'prompt' }, drawSide(side, ''), ...listenButtonFor(side, this.#owner)),
    );
    const note = pair[2]?.note;
    this.#card.replaceChildren(...faces, note ? create('p', { class: 'note' }, note) : '');
    readyToScroll(this.element);
    animate(this.#card, { transform: ['scale(0.96)', 'none'] }, 180);
  }

  actionsFor({ hand, passed }: MeetRound): Action[] {
    const press = (type: MeetStep['type']) => () => this.#owner.onStep({ type });
    const skip: Action = { label: 'skipCards', kind: 'plain', press: press('skip') };
    return [
      { label: 'knowIt', kind: 'quiet', press: press('know') },
      { label: 'goOn', kind: 'main', press: press('next') },
      ...(passed < hand.pairs.length - 1 ? [skip] : []),
    ];
  }

  /** The side that is to be learnt, unless only the other has a recording. */
  soundOf({ hand }: MeetRound): Side | undefined {
    if (!this.#pair) return;
    const [prompt, answer] = facing(this.#pair, fromOf(hand));
    return partsOf(prompt).audio && !partsOf(answer).audio ? prompt : answer;
  }

  focus(): boolean {
    return false;
  }
}
