// A pupil's page plays ahead of the server, so that no pick waits for the network.
import type { PackedStep } from '../../activities/activity.js';
import type { Deck } from '../../deck/deck.js';
import { advance } from '../../lesson/core/engine.js';
import type { Progress } from '../../lesson/core/progress.js';
import type { PupilOrder, TeacherOrder } from './classroom.js';
import { isMiss, lessonOf, startOf } from './course.js';
import type { PupilSight } from './sights.js';
import { packStep, parseStep, unpackStep } from './steps.js';

export interface PupilPlay {
  readonly heat: number;
  /** Those that the server has, and then those on their way to it. */
  readonly steps: readonly PackedStep[];
  readonly progress: Progress;
  readonly misses: number;
}

/** Where the server's steps and the unanswered ones lead. It goes on from `known` if that is on the way. */
export function caughtUp(
  known: PupilPlay | null,
  { heat, seeds, rules, activities, steps: stored }: PupilSight,
  unanswered: readonly (PupilOrder | TeacherOrder)[],
  deck: Deck | undefined,
): PupilPlay {
  const wanted: (PackedStep | PupilOrder)[] = [...stored];
  for (const order of unanswered)
    if ('number' in order && order.heat === heat && order.number === wanted.length)
      wanted.push(order);
  const isOnTheWay =
    known?.heat === heat &&
    known.steps.length <= wanted.length &&
    known.steps.every((step, at) => step === (stored[at] ?? step));
  let play = isOnTheWay
    ? known
    : {
        heat,
        steps: [],
        progress: startOf(lessonOf(deck, { rules, activities }), seeds ?? [0, 0]),
        misses: 0,
      };
  if (play.steps.length === wanted.length) return play;
  const steps = [...play.steps];
  try {
    for (const next of wanted.slice(steps.length)) {
      const before = play.progress;
      const step = typeof next === 'object' ? parseStep(before, next) : unpackStep(before, next);
      const progress = advance(before, step);
      steps.push(packStep(before, step));
      play = { heat, steps, progress, misses: play.misses + Number(isMiss(progress)) };
    }
  } catch {
    // Another tab played on in this seat. The server will refuse the same step.
  }
  return play;
}
