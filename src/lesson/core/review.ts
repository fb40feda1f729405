// A short lesson of the pairs that are due, which leaves the real one as it was.
import type { Activity } from '../../activities/activity.js';
import { seededRandom, shuffled } from '../../common/random.js';
import { ACTIVITIES } from '../../deck/deck.js';
import { beginLesson, FRESH_MARK, gradedStageOf, type Plan, type Progress } from './progress.js';

/** After a month away, the rest wait for another review. */
export const REVIEW_SIZE = 20;

/** The format lists them from the easiest. `undefined` if none asks anything. */
function hardestIn({ activities }: Plan): Activity | undefined {
  return activities
    .filter(({ asks }) => asks !== 'nothing')
    .sort((a, b) => ACTIVITIES.indexOf(b.name) - ACTIVITIES.indexOf(a.name))[0];
}

/** `due` has the most urgent first. `undefined` if there is nothing to review. */
export function reviewOf(
  home: Progress,
  due: readonly number[],
  seed: number,
): Progress | undefined {
  const activity = hardestIn(home.plan);
  const pairs = due.filter((pair) => home.marks[pair]).slice(0, REVIEW_SIZE);
  if (!activity || !pairs.length) return;
  return {
    ...beginLesson({ ...home.plan, activities: [activity], seed }),
    queue: shuffled(pairs, seededRandom(seed)),
    marks: home.marks.map((_, pair) => ({ ...FRESH_MARK, stage: pairs.includes(pair) ? 0 : 1 })),
    confusions: home.confusions,
    home: { ...home, answers: [] },
    reviewed: pairs,
  };
}

/** The pairs whose first graded answer came with this step, and whether each was known. */
export function recallsBetween(before: Progress, after: Progress): [number, boolean][] {
  const graded = gradedStageOf(before.plan);
  if (before.isGraded || graded < 0 || before.plan !== after.plan) return [];
  return after.answers.flatMap(({ pair = -1 }): [number, boolean][] => {
    const [was, is] = [before.marks[pair], after.marks[pair]];
    if (!was || !is || was.misses || was.stage > graded) return [];
    return is.misses || is.stage > graded ? [[pair, !is.misses]] : [];
  });
}
