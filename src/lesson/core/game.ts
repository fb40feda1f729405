import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import type { Game } from '../../common/session.js';
import type { ActivityName } from '../../deck/deck.js';
import type { Fit } from './engine.js';
import { type LessonMachine, type LessonState, lessonMachineWith } from './lesson-machine.js';
import type { Progress } from './progress.js';
import { type LessonResult, resultOf } from './result.js';

export interface View extends Progress {
  readonly state: LessonState;
}

export interface ChangeDetails {
  'state-change': StateChange<LessonState>;
  answer: {
    readonly pair: number;
    readonly activity: ActivityName;
    readonly verdict: 'right' | 'almost' | 'wrong';
  };
  progress: { readonly pairsLeft: number };
  complete: LessonResult;
}

export type Change = ChangeOf<ChangeDetails>;

const progressOf = ({ queue }: View): Change => ['progress', { pairsLeft: queue.length }];

function answersBetween({ round }: View, { answers }: View): Change[] {
  return answers.flatMap(({ pair, verdict }): Change[] => {
    if (!round || pair === undefined || verdict === 'met' || verdict === 'known') return [];
    const activity = round.activity.name;
    return [['answer', { pair, activity, verdict: verdict === 'doubtful' ? 'right' : verdict }]];
  });
}

export const lessonGame = (
  fit: (progress: Progress) => Fit,
): Game<LessonMachine, View, Change> => ({
  machine: lessonMachineWith(fit),
  viewOf: ({ value, context }) => ({
    ...context,
    state: typeof value === 'string' ? value : 'playing',
  }),
  // A restored result is not a new one.
  changesOnDeal: (before, after) => [
    ...stateChanges(before?.state ?? 'idle', after.state),
    ...(before ? [progressOf(after)] : []),
  ],
  changesBetween(before, after) {
    const isMove = before.state === 'playing' && after.round !== before.round;
    const result = before.isGraded ? null : resultOf(after);
    const ending: Change[] = result ? [['complete', result]] : [];
    return [
      ...(isMove ? answersBetween(before, after) : []),
      ...stateChanges(before.state, after.state),
      ...(isMove ? [progressOf(after)] : []),
      ...ending,
    ];
  },
});
