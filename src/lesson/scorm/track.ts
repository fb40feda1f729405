import { createActor } from 'xstate';
import type { Problem } from '../../common/game-error.js';
import { checkedField } from '../../common/saves.js';
import { type Deck, pairIdsOf } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import type { MatchLesson } from '../index.js';
import { deliveryMachine } from './delivery-machine.js';
import { Gradebook } from './gradebook.js';
import { Outbox } from './outbox.js';
import { isYes, type Platform } from './platform.js';
import type { Grade } from './records.js';
import { Report } from './report.js';

/** What the pupil has to be told. */
export interface Standing {
  /** Which tries can still change the grade, where that isn't all of them. */
  readonly counts?: 'none' | 'first' | undefined;
  /** The score that counts, unless the lesson shows that very one. */
  readonly grade?: number | undefined;
  readonly passMark?: number | undefined;
  /** The try in progress is the only one that counts, so starting again would take its misses back. */
  readonly isOnlyTry?: boolean;
  /** Why the place is not being saved. `unsent` means that it may yet be. */
  readonly unsaved?: Problem | 'unsent' | undefined;
}

/** Returns why a place that must be kept can't be read. Another deck's gives way. */
function resume(lesson: MatchLesson, place: string): Problem | undefined {
  try {
    if (place) lesson.restore(checkedField('JSON', () => JSON.parse(place)));
  } catch (error) {
    return (error as Problem).code === 'save-other-deck' ? undefined : (error as Problem);
  }
}

function gradeIn({ result }: MatchLesson, pairIds: readonly number[]): Grade | null {
  const misses = result?.pairs.map(
    ({ misses }, place) => [pairIds[place] as number, misses] as const,
  );
  if (!result || !misses) return null;
  return { score: result.score, misses: result.score === null ? [] : misses };
}

/** Resumes a lesson from a platform, and reports to it until the page closes. */
export function track(
  lesson: MatchLesson,
  { api, window }: Platform,
  tell: (standing: Standing) => void,
): void {
  if (!isYes(api.LMSInitialize(''))) {
    tell({ counts: 'none', unsaved: { code: '', message: '' } });
    return;
  }
  const deck = lesson.deck as Deck;
  const pairIds = pairIdsOf(deck.pairs);
  const isScored = lesson.activities !== 'meet';
  const book = new Gradebook(api, deck);
  const outbox = new Outbox(book.pupil, idOf(deck));
  const report = new Report(book, outbox, window);
  // A review records nothing new, but what was earned before it must still arrive.
  const unsent = book.isForCredit || book.isReview ? outbox.open(book.place) : undefined;
  const unreadable = resume(lesson, unsent?.place ?? book.place);
  if (unsent?.hasFailed) report.noteFailure();
  report.update(unreadable ? null : (unsent?.place ?? null), unsent?.grade ?? null);
  const delivery = createActor(deliveryMachine, { input: report });

  function update(): void {
    const place = unreadable ? null : JSON.stringify(lesson.save());
    if (book.isForCredit) report.update(place, gradeIn(lesson, pairIds));
  }
  function tellStanding(): void {
    const { failure } = delivery.getSnapshot().context;
    const isFirstOnly = deck.countedTry === 'first';
    const isPractice = !book.isForCredit || (isFirstOnly && book.hasGrade && !lesson.result);
    if (failure) report.noteFailure();
    tell({
      counts: isPractice ? 'none' : isFirstOnly ? 'first' : undefined,
      grade: isScored && book.score !== lesson.result?.score ? book.score : undefined,
      passMark: isScored ? book.passMark : undefined,
      isOnlyTry: isFirstOnly && book.isForCredit && !book.hasGrade,
      unsaved: failure && report.isOwing ? 'unsent' : unreadable,
    });
  }
  function send(type: 'move' | 'flush'): void {
    update();
    delivery.send({ type });
    tellStanding();
  }

  const session = new AbortController();
  const { signal } = session;
  update();
  delivery.subscribe(tellStanding);
  delivery.start();
  lesson.addEventListener(
    'lesson-progress',
    () => send(lesson.state === 'playing' ? 'move' : 'flush'),
    { signal },
  );
  // The last answer gives the grade while its feedback is still in view.
  lesson.addEventListener('lesson-complete', () => lesson.state === 'playing' && send('flush'), {
    signal,
  });
  // A phone may close a hidden page with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && sendNow(), { signal });
  addEventListener('online', () => delivery.send({ type: 'online' }), { signal });
  addEventListener('pagehide', finish, { signal });

  /** With no time to wait between a nudge and the grade. */
  function sendNow(): void {
    send('flush');
    if (delivery.getSnapshot().matches('nudging')) delivery.send({ type: 'flush' });
  }
  function finish(): void {
    sendNow();
    delivery.stop();
    session.abort();
    api.LMSFinish('');
  }
}
