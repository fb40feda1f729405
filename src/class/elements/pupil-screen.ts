import { button } from '../../dom/card-controls.js';
import { outOf, say } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { isDone, type Progress, pairsComingBack } from '../../lesson/core/progress.js';
import { ActionBar } from '../../lesson/elements/action-bar.js';
import { Credits } from '../../lesson/elements/credits.js';
import { drawClosing } from '../../lesson/elements/ending.js';
import { Feedback } from '../../lesson/elements/feedback.js';
import type { Stage } from '../../lesson/elements/stage.js';
import { hasPlayed } from '../../race/places.js';
import { pairsLearnt, resultAt } from '../core/course.js';
import type { PupilSight } from '../core/sights.js';
import { Clock } from './clock.js';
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
  readonly #feedback = new Feedback();
  readonly #actions = new ActionBar();
  readonly #foot = create(
    'div',
    { class: 'foot' },
    this.#feedback.element,
    this.#actions.element,
    create('div', { class: 'asides' }, this.#actions.buttons.plain),
  );
  readonly #team = create('p', { class: 'team' });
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
    this.#team,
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
  #leaving: 'askLeave' | 'askLeaveGame' | 'askLeaveUnsent' = 'askLeave';
  #followed: Progress['round'] | undefined;

  constructor(stage: Stage, ask: Ask, leave: () => void) {
    this.#stage = stage;
    this.#askToLeave = () => ask(this.#messages[this.#leaving], this.#messages.leave, leave);
    const head = [this.#name, this.#bar, this.#count, this.clock.time, this.#leave];
    this.element.append(
      create('div', { class: 'head' }, ...head),
      ...stage.elements,
      this.#foot,
      this.#comingBack,
      this.#page,
    );
  }

  /** Where the keyboard goes when what had it is gone. */
  focus(): void {
    if (!this.#page.hidden) this.#page.focus({ preventScroll: true });
    else if (!this.#stage.current?.focus())
      this.#actions.buttons.main.focus({ preventScroll: true });
  }

  /** Once the stage shows a round. A board keeps its own focus, and makes its own sounds. */
  follow(round: Progress['round'] | undefined, hasFocus: boolean): void {
    if (round === this.#followed) return;
    this.#followed = round;
    if (!round) this.#stage.hush();
    if (!round || round.activity.asks === 'several') return;
    this.#stage.sound();
    if (!hasFocus) return;
    this.focus();
    this.#actions.element.scrollIntoView({ block: 'nearest' });
  }

  render(view: RoomView<PupilSight>): void {
    const { sight, messages, deck, play, showsRound } = view;
    const { misses } = play ?? sight;
    const pairs = play ? pairsLearnt(play.progress) : sight.pairs;
    const hasEnded = sight.phase === 'over' || (play !== null && isDone(play.progress));
    const isLoading = sight.hasDeck && !deck;
    const inPlay = showsRound ? play?.progress : undefined;
    const asks = inPlay?.round?.activity.asks;
    const result = play && resultAt(deck ?? { pairs: [] }, play.progress, misses);
    this.#messages = messages;
    this.#leaving = view.hasUnsent
      ? 'askLeaveUnsent'
      : sight.phase === 'racing'
        ? 'askLeaveGame'
        : 'askLeave';
    if (deck !== this.#deck) this.#closing.replaceChildren(...drawClosing(deck?.closing));
    this.#deck = deck;

    setText(this.#name, sight.name);
    Object.assign(this.#bar, {
      max: 100,
      value: result?.headway ?? (100 * pairs) / sight.pairCount,
    });
    setAttribute(this.#bar, 'aria-label', messages.progress);
    setText(this.#count, outOf(messages, pairs, sight.pairCount, ' / '));
    setText(this.#leave, messages.leave);
    this.clock.render(view, sight.finishedMs);
    this.#stage.reveal(inPlay);
    setAttribute(this.element, 'data-asks', asks);
    const question = asks === 'several' ? undefined : inPlay;
    setAttribute(this.#foot, 'hidden', !question);
    if (question) this.#feedback.render(question, this.#stage.noteOn(question), messages);
    this.#actions.render(question ? this.#stage.actionsFor(question) : [], messages);
    setAttribute(this.#page, 'hidden', showsRound);
    // Such a pair isn't counted when it is matched, and this says why.
    const count = play && pairsComingBack(play.progress).length;
    const note = play && this.#stage.noteOn(play.progress);
    const roundNote = note === 'checkHelp' || note === 'soundHelp' ? messages[note] : '';
    setText(this.#comingBack, roundNote || (count ? say(messages, 'comingBack', { count }) : ''));
    setAttribute(this.#comingBack, 'hidden', asks !== 'several' || !sight.hasDeck);

    showText(this.#title, deck?.title ?? '');
    setText(this.#heading, showsRound ? '' : headingFor(sight, pairs, messages));
    const score = sight.score ?? result?.score ?? 0;
    // As on the podium, a place of one's own takes some score.
    const place = (score > 0 || sight.team) && sight.place;
    const team = sight.team ? say(messages, 'team', { number: sight.team }) : '';
    showText(this.#team, team);
    setAttribute(this.#team, 'data-team', sight.team);
    showText(this.#place, place ? say(messages, 'ownPlace', { place }) : '');
    const deckNote = isLoading ? messages.loading : messages.intro;
    const waitingNote = sight.hasDeck && sight.phase !== 'racing' ? deckNote : '';
    const doneNote = hasPlayed({ pairs, misses })
      ? `${messages.scoreHeading}: ${say(messages, 'percent', { score })} · ${say(messages, 'missCount', { count: misses })}`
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
