import { assertEvent, assign, setup } from 'xstate';
import type { Deck } from '../../deck/deck.js';
import {
  type Game,
  isOver,
  type Move,
  newGame,
  type Setup,
  solutionIn,
  takenBack,
  withMove,
} from './game.js';

export interface TeamsContext {
  readonly deck: Deck;
  readonly setup: Setup;
  readonly game: Game | null;
}

/** `forward` and `back` are a clicker's two buttons. */
export type TeamsEvent =
  | { type: 'change'; setup: Partial<Setup> }
  | { type: 'start'; seed: number }
  | { type: 'move'; move: Move }
  | { type: 'forward' | 'back' | 'takeBack' | 'again' };

function allows(game: Game | null, move: Move): boolean {
  try {
    return Boolean(game && withMove(game, move));
  } catch {
    return false;
  }
}

const making = (move: Move) => ({ actions: { type: 'make', params: move } }) as const;
const unlessIn = (phase: Phase) =>
  ({ guard: { type: 'isPast', params: phase }, target: '#teams.following' }) as const;

type Phase = 'settingUp' | 'asking' | 'revealed' | 'reading' | 'over';

function phaseOf(game: Game | null): Phase {
  if (!game) return 'settingUp';
  if (isOver(game)) return 'over';
  return game.isRevealed ? 'revealed' : solutionIn(game) ? 'asking' : 'reading';
}

export const teamsMachine = setup({
  types: { input: {} as TeamsContext, context: {} as TeamsContext, events: {} as TeamsEvent },
  guards: {
    isIn: ({ context }, phase: Phase) => phaseOf(context.game) === phase,
    isPast: ({ context }, phase: Phase) => phaseOf(context.game) !== phase,
    isAllowed: ({ context, event }) => event.type === 'move' && allows(context.game, event.move),
    hasMoved: ({ context }) => context.game?.last !== undefined,
  },
  actions: {
    change: assign(({ context, event }) => {
      assertEvent(event, 'change');
      return { setup: { ...context.setup, ...event.setup } };
    }),
    start: assign(({ context, event }) => {
      assertEvent(event, 'start');
      const chosen = { ...context.setup, seed: event.seed };
      return { setup: chosen, game: newGame(context.deck, chosen) };
    }),
    make: assign(({ context: { game } }, move: Move) => ({ game: game && withMove(game, move) })),
    takeBack: assign({ game: ({ context: { game } }) => game && takenBack(game) }),
    dropGame: assign({ game: null }),
  },
}).createMachine({
  id: 'teams',
  context: ({ input }) => input,
  initial: 'following',
  on: {
    move: { guard: 'isAllowed', actions: { type: 'make', params: ({ event }) => event.move } },
    takeBack: { guard: 'hasMoved', actions: 'takeBack' },
    back: { guard: 'hasMoved', actions: 'takeBack' },
  },
  states: {
    following: {
      always: [
        { guard: { type: 'isIn', params: 'settingUp' }, target: 'settingUp' },
        { guard: { type: 'isIn', params: 'asking' }, target: 'asking' },
        { guard: { type: 'isIn', params: 'revealed' }, target: 'revealed' },
        { guard: { type: 'isIn', params: 'reading' }, target: 'reading' },
        'over',
      ],
    },
    settingUp: {
      always: unlessIn('settingUp'),
      on: { change: { actions: 'change' }, start: { actions: 'start' } },
    },
    asking: { always: unlessIn('asking'), on: { forward: making({ type: 'reveal' }) } },
    revealed: {
      always: unlessIn('revealed'),
      on: {
        forward: making({ type: 'mark', isRight: true }),
        back: making({ type: 'mark', isRight: false }),
      },
    },
    // A card that is being met, or the feedback on an answer.
    reading: {
      always: unlessIn('reading'),
      on: { forward: making({ type: 'play', step: { type: 'next' } }) },
    },
    over: { always: unlessIn('over'), on: { again: { actions: 'dropGame' } } },
  },
});
