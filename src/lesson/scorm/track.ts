import type { Deck } from '../../deck/deck.js';
import type { MatchLesson } from '../index.js';
import { Gradebook } from './gradebook.js';
import { type Api, isYes } from './platform.js';

/** A commit may hold the page until the server answers, so moves share one. */
const COMMIT_DELAY_MS = 15_000;

/** Resumes a lesson from a platform, and reports to it until the page closes. */
export function track(lesson: MatchLesson, api: Api, tell: (isSaved: boolean) => void): void {
  if (!isYes(api.LMSInitialize(''))) {
    tell(false);
    return;
  }
  const book = new Gradebook(api);
  const session = new AbortController();
  const { signal } = session;
  const timeInView = startViewClock();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const note = (): boolean => book.note(JSON.stringify(lesson.save()), timeInView());
  const commitSoon = (): void => {
    timer ??= setTimeout(commit, COMMIT_DELAY_MS);
  };
  function commit(): void {
    clearTimeout(timer);
    timer = undefined;
    const { result } = lesson;
    const steps = [note(), !result || book.grade(result, () => lesson.deck as Deck), book.commit()];
    tell(steps.every(Boolean));
    if (!steps.every(Boolean)) commitSoon();
  }
  function finish(): void {
    commit();
    clearTimeout(timer);
    session.abort();
    api.LMSFinish('');
  }

  try {
    lesson.restore(JSON.parse(book.place));
    lesson.game.pause();
  } catch {
    // There is no place yet, or it is of a deck that the teacher has since replaced.
  }
  commit();
  lesson.addEventListener(
    'lesson-progress',
    () => {
      if (lesson.state !== 'playing') return commit();
      note();
      commitSoon();
    },
    { signal },
  );
  // A phone may close a hidden page with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && commit(), { signal });
  addEventListener('pagehide', finish, { signal });
}

/** Counts only while the page can be seen, so that a forgotten tab adds no hours. */
function startViewClock(): () => number {
  let [total, since, wasHidden] = [0, performance.now(), document.hidden];
  const read = (): number => {
    const now = performance.now();
    if (!wasHidden) total += now - since;
    [since, wasHidden] = [now, document.hidden];
    return total;
  };
  document.addEventListener('visibilitychange', read);
  return read;
}
