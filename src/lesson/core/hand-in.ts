// A result is handed in under a name, and is never given to the next pupil at the device.
import { codeOf, type PairResult } from '../../results/code.js';
import { keyOfName } from '../../results/names.js';
import { type Progress, triesOf } from './progress.js';
import { tryOf } from './result.js';
import type { NamedPlan } from './saved-lesson.js';

export interface Claim {
  readonly name: string;
  /** For a device that has none yet. */
  readonly mark: number;
  /** Whether an earlier try that nobody has handed in was theirs. */
  readonly ownsEarlier: boolean;
}

/** `undefined` while this pupil has no result. */
export function handedIn(progress: Progress, claim: Claim): Progress | undefined {
  const { best, pupil, isGraded } = progress;
  const { name } = claim;
  const isSame = pupil !== null && keyOfName(pupil.name) === keyOfName(name);
  const ownsBest = best?.isHandedIn ? isSame : claim.ownsEarlier;
  const own = ownsBest ? best : isGraded && tryOf(progress);
  if (!own || !name) return;
  // Another pupil's tries don't count against this one.
  const others = isSame ? 0 : ownsBest ? (pupil?.tries ?? 0) : progress.earlierTries;
  const next = { ...progress, earlierTries: Math.max(0, progress.earlierTries - others) };
  return {
    ...next,
    best: { ...own, isHandedIn: true },
    pupil: { name, mark: pupil?.mark ?? claim.mark, tries: Math.max(1, triesOf(next)) },
  };
}

/** Whether a try has been finished since the last was handed in. */
export function awaitsHandIn(progress: Progress): boolean {
  const { best, pupil, isGraded } = progress;
  return best !== null && (!best.isHandedIn || (isGraded && pupil?.tries !== triesOf(progress)));
}

/** That of what was last handed in, unless a better try has come since. */
export function codeIn({ plan, best, pupil }: Progress): string | null {
  if (!best?.isHandedIn || !pupil) return null;
  const { deckId, pairIds } = plan as NamedPlan;
  const takenFor = new Map(best.confusions.map(([pair, other]) => [pair, pairIds[other]]));
  const pairs = best.outcomes.flatMap((outcome, place): PairResult[] =>
    outcome === 'unasked'
      ? []
      : [{ id: pairIds[place] as number, outcome, takenFor: takenFor.get(place) }],
  );
  return codeOf({ ...pupil, deckId, pairs });
}
