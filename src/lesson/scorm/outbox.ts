// What may not have reached the platform, kept on the device until a launch or an answer proves that it has.
import { fingerprintOf } from '../../common/fingerprint.js';
import { checkVersion } from '../../common/saves.js';
import type { Grade } from './records.js';

const VERSION = 1;
/** Beside the first, which is the last that the platform was known to have. */
const KEPT_PLACES = 500;

export interface Unsent {
  readonly place: string | null;
  readonly grade: Grade | null;
  /** A commit of it was seen to fail. */
  readonly hasFailed: boolean;
}

interface Stored extends Unsent {
  readonly version: number;
  /** Fingerprints of the places that led here. */
  readonly earlier: readonly string[];
}

const markOf = (place: string): string => fingerprintOf([place.trim()]);

/** One pupil's, for one deck in one activity. With no pupil's id it keeps nothing, since a device may be shared. */
export class Outbox {
  readonly #key: string;
  #isUsable: boolean;
  #earlier: string[] = [];

  constructor(pupil: string, deckId: string) {
    // The package's own folder changes when Moodle's copy is replaced, and the one above it doesn't.
    const activity = location.pathname.split('/').slice(0, -2);
    this.#key = `match-scorm-${fingerprintOf([activity, deckId, pupil])}`;
    this.#isUsable = pupil !== '';
  }

  /** What an earlier session left that the platform lacks, given the place that it has. */
  open(platformPlace: string): Unsent | undefined {
    const stored = this.#read();
    this.#earlier = [markOf(platformPlace)];
    // With no place, this is a new attempt, which only a known failure may write an old result into.
    if (!stored || !(platformPlace || stored.hasFailed)) return;
    // A place that this device never had was left by another, and is the later one.
    const isAhead = !platformPlace || stored.earlier.includes(markOf(platformPlace));
    return { ...stored, place: isAhead ? stored.place : null };
  }

  keep(unsent: Unsent): void {
    const mark = markOf(unsent.place ?? '');
    if (mark !== this.#earlier.at(-1)) this.#earlier.push(mark);
    if (this.#earlier.length > KEPT_PLACES) this.#earlier.splice(1, 1);
    const stored: Stored = { version: VERSION, ...unsent, earlier: this.#earlier };
    this.#use(() => localStorage.setItem(this.#key, JSON.stringify(stored)));
  }

  clear(): void {
    this.#earlier = this.#earlier.slice(-1);
    this.#use(() => localStorage.removeItem(this.#key));
  }

  #read(): Stored | undefined {
    try {
      const text = this.#isUsable && localStorage.getItem(this.#key);
      if (!text) return;
      const data: unknown = JSON.parse(text);
      checkVersion(data, VERSION);
      const stored = data as unknown as Stored;
      return { ...stored, earlier: [...stored.earlier] };
    } catch {
      // What can't be read is never overwritten.
      this.#isUsable = false;
    }
  }

  #use(change: () => void): void {
    try {
      if (this.#isUsable) change();
    } catch {
      // Storage is full or blocked, which leaves the tries that this session makes.
    }
  }
}
