import type { Deck } from '../../deck/deck.js';
import type { LessonResult } from '../core/progress.js';
import { type Api, isYes } from './platform.js';
import { type Entry, gradeOf, interactionOf, timespanOf } from './records.js';

/** Moodle posts each value as a form field, and PHP drops all after the first 1,000 by default. */
const PAIRS_IN_A_COMMIT = 100;

/** What the platform holds about this pupil. It keeps the best result that it is given. */
export class Gradebook {
  readonly #api: Api;
  /** Not in a preview, or in a review of a finished attempt. */
  readonly #isForCredit: boolean;
  #best: number;

  /** The API must have been initialised. */
  constructor(api: Api) {
    this.#api = api;
    this.#isForCredit = this.#get('cmi.core.credit') !== 'no-credit';
    const status = this.#get('cmi.core.lesson_status');
    const score = Number.parseFloat(this.#get('cmi.core.score.raw')) || 0;
    const isFinished = /^(completed|passed|failed)$/.test(status);
    // Some platforms start every pupil at 0, and a first result of 0 must still be recorded.
    this.#best = isFinished || score ? score : -1;
    // Moodle counts a session that ends as `not attempted` as completed.
    if (!isFinished && (this.#isForCredit || status !== 'incomplete'))
      this.#set([['cmi.core.lesson_status', this.#isForCredit ? 'incomplete' : 'browsed']]);
  }

  get place(): string {
    return this.#get('cmi.suspend_data');
  }

  /** The platform holds it until the next commit. `false` if it refuses. */
  note(place: string, sessionMs: number): boolean {
    // Even when finished: after any other exit, a platform may wipe the attempt and its score.
    this.#set([
      ['cmi.core.exit', 'suspend'],
      ['cmi.core.session_time', timespanOf(sessionMs)],
    ]);
    return !this.#isForCredit || this.#set([['cmi.suspend_data', place]]);
  }

  /** Records a result if it beats the best so far. `false` if the platform refuses the grade. */
  grade({ score, pairs }: LessonResult, readDeck: () => Deck): boolean {
    if (!this.#isForCredit || score < this.#best) return true;
    const status = this.#get('cmi.core.lesson_status');
    if (score === this.#best && status !== 'incomplete') return true;
    const passMark = Number(this.#get('cmi.student_data.mastery_score')) || undefined;
    if (!this.#set(gradeOf(score, passMark))) return false;
    this.#best = score;
    for (const [index, pair] of readDeck().pairs.entries()) {
      if (index % PAIRS_IN_A_COMMIT === 0) this.commit();
      // Interactions are optional in the standard, so a platform may refuse them.
      if (!this.#set(interactionOf(pair, index, pairs[index]?.misses ?? 0))) break;
    }
    return true;
  }

  commit(): boolean {
    return isYes(this.#api.LMSCommit(''));
  }

  #get(name: string): string {
    return String(this.#api.LMSGetValue(name) ?? '');
  }

  /** Whether the platform took the first, which is the one that matters. */
  #set(entries: readonly Entry[]): boolean {
    return isYes(entries.map(([name, value]) => this.#api.LMSSetValue(name, value))[0]);
  }
}
