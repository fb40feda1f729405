// Meeting: the pairs are shown one card at a time, and nothing is asked.
import { badMessage, notAllowed } from '../../common/game-error.js';
import type { Activity, Answer, Hand } from '../activity.js';
import { styleFor } from '../direction.js';

/** `know` is the pupil's word that they need no practice. `skip` passes over all the cards left. */
const STEPS = ['next', 'know', 'skip'] as const;

export interface MeetStep {
  readonly type: (typeof STEPS)[number];
}

export interface MeetRound {
  readonly hand: Hand;
  readonly steps: readonly MeetStep[];
  /** How many cards have been passed. */
  readonly passed: number;
}

function stepOf(given: unknown): MeetStep {
  const type = STEPS.find((each) => each === given);
  if (type) return { type };
  throw badMessage('type');
}

export const meeting: Activity<MeetRound, MeetStep> = {
  name: 'meet',
  asks: 'nothing',
  choose: ({ queue, roundSize, direction }) => ({
    pairs: queue.slice(0, roundSize),
    spares: [],
    style: styleFor(direction === 'backward' ? 1 : 0),
  }),
  deal: (hand) => ({ hand, steps: [], passed: 0 }),
  take({ hand, steps, passed }, step) {
    if (!STEPS.includes(step.type)) throw notAllowed('Nothing is being asked.');
    const pairs = hand.pairs.slice(passed, step.type === 'skip' ? undefined : passed + 1);
    const verdict = step.type === 'know' ? 'known' : 'met';
    return {
      round: { hand, steps: [...steps, step], passed: passed + pairs.length },
      answers: pairs.map((pair): Answer => ({ pair, verdict })),
    };
  },
  isShowing: () => true,
  isOver: ({ hand, passed }) => passed === hand.pairs.length,
  stepsOf: ({ steps }) => [...steps],
  parseStep: ({ type }) => stepOf(type),
  packStep: ({ type }) => STEPS.indexOf(type),
  unpackStep: (packed) => stepOf(STEPS[Number(packed)]),
};
