import { type Deck, type DeckPair, sidesOf } from '../../deck/deck.js';
import type { MatchEventMap } from '../index.js';

type Result = MatchEventMap['match-clear']['detail'];

/** What `lesson-complete` reports. */
export interface LessonResult {
  readonly score: number | null;
  readonly elapsedMs: number;
  readonly pairs: readonly { readonly misses: number }[];
}

const PAIRS = 'urn:match-game:pairs';

/** An xAPI 1.0.3 statement. */
export interface Statement {
  /** A store keeps a statement once, however often it is sent. */
  readonly id: string;
  readonly actor: object;
  readonly verb: { readonly id: string; readonly display: Record<string, string> };
  readonly object: {
    readonly objectType: 'Activity';
    readonly id: string;
    readonly definition: object;
  };
  readonly result: {
    readonly completion: true;
    readonly duration: string;
    readonly score?: Readonly<Record<'raw' | 'min' | 'max' | 'scaled', number>>;
    readonly extensions?: Readonly<Record<string, unknown>>;
  };
  readonly timestamp: string;
}

export interface Subject {
  readonly actor: object;
  readonly activityId: string;
  readonly activityName: string;
}

/** What a statement tells of a game or a lesson. The score is 0 to 100, or `null` if nothing was asked. */
export interface Outcome {
  readonly score: number | null;
  readonly elapsedMs: number;
  readonly extensions?: Readonly<Record<string, unknown>>;
}

export function gameOutcome({ elapsedMs, attempts, misses, hints }: Result): Outcome {
  // A hint costs as much as a miss.
  return { score: Math.round((100 * (attempts - misses)) / (attempts + hints)), elapsedMs };
}

/** A side is given by its words alone, because the address of its picture may be a file's path. */
export function lessonOutcome(result: LessonResult, deck: Deck): Outcome {
  const pairs = result.pairs.map(({ misses }, index) => ({
    sides: sidesOf(deck.pairs[index] as DeckPair).map((side) =>
      typeof side === 'string' ? side : (side.text ?? side.alt),
    ),
    misses,
  }));
  return { score: result.score, elapsedMs: result.elapsedMs, extensions: { [PAIRS]: pairs } };
}

/** A random UUID. `crypto.randomUUID` is missing from pages on plain http. */
function newId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (kind, at: number) => {
    const digit = (digits[at] as number) % 16;
    return (kind === 'x' ? digit : 8 + (digit % 4)).toString(16);
  });
}

export function statementOf(outcome: Outcome, subject: Subject, now: Date): Statement {
  const { score: raw, elapsedMs, extensions } = outcome;
  return {
    id: newId(),
    actor: subject.actor,
    verb: { id: 'http://adlnet.gov/expapi/verbs/completed', display: { 'en-US': 'completed' } },
    object: {
      objectType: 'Activity',
      id: subject.activityId,
      definition: { name: { und: subject.activityName } },
    },
    result: {
      completion: true,
      // xAPI keeps durations to a hundredth of a second.
      duration: `PT${Math.floor(elapsedMs / 10) / 100}S`,
      ...(raw !== null && { score: { raw, min: 0, max: 100, scaled: raw / 100 } }),
      ...(extensions && { extensions }),
    },
    timestamp: now.toISOString(),
  };
}
