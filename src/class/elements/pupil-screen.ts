import { outOf, say } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { isDone, pairsComingBack } from '../../lesson/core/progress.js';
import { Credits } from '../../lesson/elements/credits.js';
import { drawClosing } from '../../lesson/elements/ending.js';
import type { Stage } from '../../lesson/elements/stage.js';
import { hasPlayed } from '../../race/places.js';
import { pairsLearnt } from '../core/course.js';
import type { PupilSight } from '../core/sights.js';
import { Clock } from './clock.js';
import { button } from './controls.js';
import { type ClassMessages, englishMessages } from './messages.js';
import type { Ask } from './question-dialog.js';
import type { RoomView } from './view.js';

/** A pupil's side: an activity during a round, and a page of its own at other times. */
export class PupilScreen {
  readonly clock = new Clock();
  readonly #name = create('bdi', { class: 'title' });
  readonly #bar = create('progress', { part: 'progress' });
  readonly #count = create('span', { class: 'count' });
  readonly #leave = button(() => this.#askToLeave(), 'plain');
  readonly #comingBack = create('p', { class: 'coming-back' });
  readonly #title = create('p', { part: 'title' });
  readonly #heading = create('p', { class: 'heading', part: 'status', role: 'status' });
  readonly #place = create('p', { class: 'figure', part: 'score' });
  readonly #note = create('p');
  readonly #closing = create('div', { class: 'body' });
  readonly #credits = new Credits();
  readonly #page = create(
    'div',
    { class: 'page', tabindex: -1 },
    this.#title,
    this.#heading,
    this.clock.countdown,
    this.#place,
    this.#note,
    this.#closing,
    this.#credits.element,
  );
  readonly element = create('div', { class: 'pupil' });
  readonly #stage: Stage;
  readonly #askToLeave: () => void;
  #messages = englishMessages;
  #deck: RoomView['deck'];

  constructor(stage: Stage, ask: Ask, leave: () => void) {
    this.#stage = stage;
    this.#askToLeave = () => ask(this.#messages.askLeave, this.#messages.leave, leave);
    const head = [this.#name, this.#bar, this.#count, this.clock.time, this.#leave];
    this.element.append(
      create('div', { class: 'head' }, ...head),
      stage.views.match.element,
      this.#comingBack,
      this.#page,
    );
  }

  /** Where the keyboard goes when what had it is gone. */
  focus(): void {
    if (this.#page.hidden) this.#stage.current?.focus();
    else this.#page.focus({ preventScroll: true });
  }

  render(view: RoomView<PupilSight>): void {
    const { sight, messages, deck, play, showsRound } = view;
    const { misses } = play ?? sight;
    const pairs = play ? pairsLearnt(play.progress) : sight.pairs;
    const hasEnded = sight.phase === 'over' || (play !== null && isDone(play.progress));
    const isLoading = sight.hasDeck && !deck;
    this.#messages = messages;
    if (deck !== this.#deck) this.#closing.replaceChildren(...drawClosing(deck?.closing));
    this.#deck = deck;

    setText(this.#name, sight.name);
    Object.assign(this.#bar, { max: sight.pairCount, value: pairs });
    setAttribute(this.#bar, 'aria-label', messages.progress);
    setText(this.#count, outOf(messages, pairs, sight.pairCount, ' / '));
    setText(this.#leave, messages.leave);
    this.clock.render(view, sight.finishedMs);
    this.#stage.reveal(showsRound ? play?.progress : undefined);
    setAttribute(this.#page, 'hidden', showsRound);
    // Such a pair doesn't move the bar when it is matched, and this says why.
    const count = play && pairsComingBack(play.progress).length;
    const note = play && this.#stage.noteOn(play.progress);
    const roundNote = note === 'checkHelp' || note === 'soundHelp' ? messages[note] : '';
    setText(this.#comingBack, roundNote || (count ? say(messages, 'comingBack', { count }) : ''));
    setAttribute(this.#comingBack, 'hidden', !showsRound || !sight.hasDeck);

    showText(this.#title, deck?.title ?? '');
    setText(this.#heading, showsRound ? '' : headingFor(sight, pairs, messages));
    // As on the podium, a place takes at least one pair.
    const place = pairs > 0 && sight.place;
    showText(this.#place, place ? say(messages, 'ownPlace', { place }) : '');
    const deckNote = isLoading ? messages.loading : messages.intro;
    const waitingNote = sight.hasDeck && sight.phase !== 'racing' ? deckNote : '';
    const doneNote = hasPlayed({ pairs, misses })
      ? say(messages, 'missCount', { count: misses })
      : '';
    showText(this.#note, hasEnded ? doneNote : waitingNote);
    setAttribute(this.#closing, 'hidden', !hasEnded || !deck?.closing);
    this.#credits.render(messages.credits, sight.phase === 'countdown' ? [] : deck?.credits);
  }
}

function headingFor(
  { phase, pairCount }: PupilSight,
  pairs: number,
  messages: ClassMessages,
): string {
  if (pairs === pairCount) return messages.finished;
  const { waiting, ready, loading, over } = messages;
  return { lobby: waiting, countdown: ready, racing: loading, over }[phase];
}
