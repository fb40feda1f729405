import { type Deck, pairIdsOf, sidesOf } from '../../deck/deck.js';
import { type Api, isYes } from './platform.js';
import { type Entry, type Grade, gradeOf, interactionOf, nudged, timespanOf } from './records.js';

/** Moodle posts each value as a form field, and PHP drops all after the first 1,000 by default. */
const VALUES_IN_A_COMMIT = 500;

/** What the platform holds about this pupil, and the way to it. */
export class Gradebook {
  /** Not in a preview, or in a review of a finished attempt. */
  readonly isForCredit: boolean;
  readonly isReview: boolean;
  /** Empty if the platform doesn't say. */
  readonly pupil: string;
  /** As it was at the launch, which is the only time that a platform says what it really has. */
  readonly place: string;
  readonly passMark: number | undefined;
  readonly #api: Api;
  readonly #deck: Deck;
  /** The grade that the platform has, or that is on its way there. */
  #held: { readonly score: number; readonly status: string };
  #committedPlace: string;

  /** The API must have been initialised. */
  constructor(api: Api, deck: Deck) {
    this.#api = api;
    this.#deck = deck;
    this.isForCredit = this.#get('cmi.core.credit') !== 'no-credit';
    this.isReview = this.#get('cmi.core.lesson_mode') === 'review';
    this.pupil = this.#get('cmi.core.student_id');
    this.place = this.#committedPlace = this.#get('cmi.suspend_data');
    this.passMark = Number(this.#get('cmi.student_data.mastery_score')) || deck.passMark;
    const status = this.#get('cmi.core.lesson_status');
    this.#held = { score: Number.parseFloat(this.#get('cmi.core.score.raw')) || 0, status };
    // Moodle counts a session that ends as `not attempted` as completed.
    if (!this.hasGrade && (this.isForCredit || status !== 'incomplete'))
      this.#set([['cmi.core.lesson_status', this.isForCredit ? 'incomplete' : 'browsed']]);
  }

  get hasGrade(): boolean {
    return /^(completed|passed|failed)$/.test(this.#held.status);
  }

  /** The score that counts, once there is one. A nudge may be all that arrived. */
  get score(): number | undefined {
    return this.hasGrade ? Math.round(this.#held.score) : undefined;
  }

  /** Whether this score is the one that counts, and is news. If so, it is the one to beat from now on. */
  accepts(given: number | null): boolean {
    const [held, score] = [this.#held, given ?? 0];
    const status = gradeOf(given, this.passMark).status;
    const toBeat = Math.round(held.score);
    const isSettled = this.#deck.countedTry === 'first' && this.hasGrade;
    if (isSettled ? score !== toBeat : score < toBeat) return false;
    this.#held = { score, status };
    return score !== held.score || status !== held.status;
  }

  /** The platform holds these until the next commit. `false` if it refuses the place. */
  note(place: string | null, sessionMs: number): boolean {
    // Even when finished: after any other exit, a platform may wipe the attempt and its score.
    this.#set([
      ['cmi.core.exit', 'suspend'],
      ['cmi.core.session_time', timespanOf(sessionMs)],
    ]);
    return place === null || this.#set([['cmi.suspend_data', place]]);
  }

  /** `false` if the platform refuses. Even `true` is no proof that it has arrived. */
  commit(place: string | null, grade: Grade | null, sessionMs: number): boolean {
    // A space after the JSON makes it a changed value, which Moodle then sends again.
    const text = place === this.#committedPlace ? `${place} ` : place;
    const isNoted = this.note(text, sessionMs);
    this.#committedPlace = text ?? '';
    return this.#commitAll(this.#entriesOf(grade)) && isNoted;
  }

  /**
   * Moodle sends only values that changed, and marks them as sent even if the request fails. So a
   * grade can be sent again only after a slightly different one.
   */
  nudge(grade: Grade): void {
    this.#commitAll(this.#entriesOf(grade).map(nudged));
  }

  #entriesOf(grade: Grade | null): Entry[] {
    if (!grade) return [];
    const { pairs } = this.#deck;
    const misses = new Map(grade.misses);
    const interactions = pairIdsOf(pairs)
      .flatMap((id, place) => (pairs[place] && misses.has(id) ? { id, pair: pairs[place] } : []))
      .flatMap(({ id, pair }, index) =>
        interactionOf(index, id, sidesOf(pair), misses.get(id) ?? 0),
      );
    return [...gradeOf(grade.score, this.passMark).entries, ...interactions];
  }

  /** Only the first value must be taken: interactions are optional in the standard. */
  #commitAll(entries: readonly Entry[]): boolean {
    let isTaken = true;
    for (let from = 0; from === 0 || from < entries.length; from += VALUES_IN_A_COMMIT) {
      const isSet = this.#set(entries.slice(from, from + VALUES_IN_A_COMMIT));
      isTaken = isYes(this.#api.LMSCommit('')) && isTaken && (isSet || from > 0);
    }
    return isTaken;
  }

  #get(name: string): string {
    return String(this.#api.LMSGetValue(name) ?? '');
  }

  /** Whether the platform took the first, which is the one that matters. */
  #set(entries: readonly Entry[]): boolean {
    const [first = true] = entries.map(([name, value]) => this.#api.LMSSetValue(name, value));
    return isYes(first);
  }
}
