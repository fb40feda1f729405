import type { Deck } from '../../deck/deck.js';
import type { LessonResult } from '../core/progress.js';
import type { MatchLesson } from '../index.js';
import type { Api } from './platform.js';
import { type Entry, gradeOf, interactionsOf, timespanOf } from './records.js';

/** Resumes the lesson and reports on it until the page closes. `false` if the platform refuses. */
export function track(lesson: MatchLesson, api: Api): boolean {
  if (String(api.LMSInitialize('')) !== 'true') return false;
  const get = (name: string): string => String(api.LMSGetValue(name) ?? '');
  const set = (...entries: Entry[]): void => {
    for (const [name, value] of entries) api.LMSSetValue(name, value);
  };
  const opened = performance.now();
  const commit = (): void => {
    set(
      ['cmi.suspend_data', JSON.stringify(lesson.save())],
      ['cmi.core.session_time', timespanOf(performance.now() - opened)],
      ['cmi.core.exit', 'suspend'],
    );
    api.LMSCommit('');
  };
  const grade = (result: LessonResult): void => {
    if (result.score < Number(get('cmi.core.score.raw'))) return;
    set(...gradeOf(result.score, Number(get('cmi.student_data.mastery_score')) || undefined));
    set(...interactionsOf(lesson.deck as Deck, result, Number(get('cmi.interactions._count'))));
    commit();
  };
  if (get('cmi.core.lesson_status') === 'not attempted')
    set(['cmi.core.lesson_status', 'incomplete']);
  try {
    lesson.restore(JSON.parse(get('cmi.suspend_data')));
  } catch {
    // There is no place yet, or the deck has changed since.
  }
  lesson.addEventListener('lesson-progress', commit);
  lesson.addEventListener('lesson-complete', ({ detail }) => grade(detail));
  addEventListener(
    'pagehide',
    () => {
      commit();
      api.LMSFinish('');
    },
    { once: true },
  );
  return true;
}
