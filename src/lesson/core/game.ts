import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import type { Game } from '../../common/session.js';
import { type LessonState, lessonMachine } from './lesson-machine.js';
import { type LessonResult, type Progress, resultOf } from './progress.js';

export interface View extends Progress {
  readonly state: LessonState;
}

export interface ChangeDetails {
  'state-change': StateChange<LessonState>;
  progress: { readonly pairsLeft: number };
  complete: LessonResult;
}

export type Change = ChangeOf<ChangeDetails>;

const progressOf = ({ queue }: View): Change => ['progress', { pairsLeft: queue.length }];

export const lessonGame: Game<typeof lessonMachine, View, Change> = {
  machine: lessonMachine,
  viewOf: ({ value, context }) => ({ ...context, state: value }),
  // A restored result is not a new one.
  changesOnDeal: (before, after) => [
    ...stateChanges(before?.state ?? 'idle', after.state),
    ...(before ? [progressOf(after)] : []),
  ],
  changesBetween(before, after, { type }) {
    const isMove = type === 'play' && after.round !== before.round;
    const result = before.isGraded ? null : resultOf(after);
    const ending: Change[] = result ? [['complete', result]] : [];
    return [
      ...stateChanges(before.state, after.state),
      ...(isMove ? [progressOf(after)] : []),
      ...ending,
    ];
  },
};
