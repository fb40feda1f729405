import type { MatchEventMap } from '../index.js';

type Result = MatchEventMap['match-clear']['detail'];

/** An xAPI 1.0.3 statement. */
export interface Statement {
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
    readonly score: Readonly<Record<'raw' | 'min' | 'max' | 'scaled', number>>;
  };
  readonly timestamp: string;
}

export interface Subject {
  readonly actor: object;
  readonly activityId: string;
  readonly activityName: string;
}

export function statementOf(result: Result, subject: Subject, now: Date): Statement {
  const { elapsedMs, attempts, misses, hints } = result;
  // A hint costs as much as a miss.
  const raw = Math.round((100 * (attempts - misses)) / (attempts + hints));
  return {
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
      score: { raw, min: 0, max: 100, scaled: raw / 100 },
    },
    timestamp: now.toISOString(),
  };
}
