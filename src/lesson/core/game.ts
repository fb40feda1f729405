import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import type { Game } from '../../common/session.js';
import type { ActivityName } from '../../deck/deck.js';
import { advance, type Fit } from './engine.js';
import { codeIn } from './hand-in.js';
import { type LessonMachine, type LessonState, lessonMachineWith } from './lesson-machine.js';
import { isDone, type Progress } from './progress.js';
import { type LessonResult, resultOf } from './result.js';
import { recallsBetween } from './review.js';

export interface View extends Progress {
  readonly state: LessonState;
}

/** The lesson that a review stands in for, or else the view itself. */
export function lessonIn(view: View): View {
  const { home } = view;
  return home ? { ...home, state: isDone(home) ? 'done' : 'idle' } : view;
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
  'hand-in': { readonly code: string };
}

/** For the schedule, and no event. */
export type Recall = readonly ['recall', { readonly pair: number; readonly isKnown: boolean }];

export type Change = ChangeOf<ChangeDetails> | Recall;

const progressOf = ({ queue }: View): Change => ['progress', { pairsLeft: queue.length }];

function answersBetween({ round }: View, { answers }: Progress): Change[] {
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
  changesBetween(before, after, event) {
    const isMove =
      before.state === 'playing' && after.round !== before.round && event.type !== 'leaveReview';
    // The step that ends a review has already made way for the lesson.
    const played =
      event.type === 'play' && before.home && !after.home ? advance(before, event) : after;
    const result = before.isGraded || before.home ? null : resultOf(after);
    const code = event.type === 'handIn' && codeIn(after.home ?? after);
    const moves: Change[] = [
      ...answersBetween(before, played),
      ...recallsBetween(before, played).map(
        ([pair, isKnown]): Change => ['recall', { pair, isKnown }],
      ),
    ];
    return [
      ...(isMove ? moves : []),
      ...stateChanges(before.state, after.state),
      ...(isMove ? [progressOf(after)] : []),
      ...(result ? [['complete', result] as Change] : []),
      ...(code ? [['hand-in', { code }] as Change] : []),
    ];
  },
});
