import type { Courier } from './delivery-machine.js';
import type { Gradebook } from './gradebook.js';
import type { Outbox } from './outbox.js';
import type { Grade } from './records.js';
import { type Evidence, watchRequests } from './requests.js';

/** The place and the grade that the platform is owed. A copy stays in the outbox until it has them. */
export class Report implements Courier {
  readonly #book: Gradebook;
  readonly #outbox: Outbox;
  readonly #platform: Window;
  readonly #timeInView = startViewClock();
  #place: string | null = null;
  #grade: Grade | null = null;
  /** A grade has been in a commit, and none is known to have arrived since. */
  #isGradeInDoubt = false;
  #hasFailed = false;

  constructor(book: Gradebook, outbox: Outbox, platform: Window) {
    this.#book = book;
    this.#outbox = outbox;
    this.#platform = platform;
  }

  /** Not in a preview, or in a review with nothing left to send. */
  get isOwing(): boolean {
    return this.#place !== null || this.#grade !== null;
  }

  /** `null` leaves the platform's place alone. A grade is taken only if it is the one that counts. */
  update(place: string | null, grade: Grade | null): void {
    this.#place = place;
    if (grade && this.#book.accepts(grade.score)) this.#grade = grade;
    this.#book.note(place, this.#timeInView());
    this.#keep();
  }

  /** Only a known failure lets the outbox outlast a platform's new attempt. */
  noteFailure(): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#keep();
  }

  needsNudge(): boolean {
    return this.#isGradeInDoubt;
  }

  nudge(): void {
    if (this.#grade) this.#book.nudge(this.#grade);
  }

  commit(tell: (evidence: Evidence) => void, signal: AbortSignal): boolean {
    const commit = (): boolean => this.#book.commit(this.#place, this.#grade, this.#timeInView());
    this.#isGradeInDoubt = this.#grade !== null;
    return watchRequests(this.#platform, commit, tell, signal) && navigator.onLine;
  }

  settle(isProven: boolean): void {
    this.#isGradeInDoubt = this.#hasFailed = false;
    if (!isProven) return void this.#keep();
    this.#grade = null;
    this.#outbox.clear();
  }

  #keep(): void {
    if (this.isOwing)
      this.#outbox.keep({ place: this.#place, grade: this.#grade, hasFailed: this.#hasFailed });
  }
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
