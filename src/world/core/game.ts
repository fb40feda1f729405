import type { Game } from '../../common/session.js';
import { type Change, changesBetween, changesOnDeal, type Situation } from './changes.js';
import type { Position } from './save.js';
import { type WorldEvent, worldMachine } from './world-machine.js';

export const worldGame: Game<typeof worldMachine, Situation, Change> = {
  machine: worldMachine,
  viewOf: ({ value, context }) => ({
    ...context,
    state: typeof value === 'string' ? value : value.playing,
  }),
  changesOnDeal,
  changesBetween,
};

/** The events that bring the chart to a saved state. A running game is paused. */
export function replayOf({ state }: Position): WorldEvent[] {
  return state === 'idle' ? [] : [{ type: 'run' }, { type: 'pause' }];
}
