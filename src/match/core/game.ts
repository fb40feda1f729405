import type { Game } from '../../common/session.js';
import { type Change, changesBetween, changesOnDeal } from './changes.js';
import type { Position } from './save.js';
import { type MatchEvent, sessionMachine } from './session-machine.js';
import { type View, viewOf } from './view.js';

export const matchingGame: Game<typeof sessionMachine, View, Change> = {
  machine: sessionMachine,
  viewOf,
  // A second pick notifies twice: for the pick, with the old score, and then for the attempt.
  isHalfDone: ({ state, active, tiles }, cause) => {
    const picked = cause.type === 'pick' && typeof cause.index === 'number' && tiles[cause.index];
    return Boolean(state === 'running' && active && picked && !picked.active && !picked.matched);
  },
  changesOnDeal,
  changesBetween,
};

/** The events that bring the chart to a saved state with no time passing. A running game is paused. */
export function replayOf({ state, active }: Position): MatchEvent[] {
  if (state === 'idle') return [];
  const picks: MatchEvent[] = active === null ? [] : [{ type: 'pick', index: active, at: 0 }];
  return [{ type: 'start', at: 0 }, ...picks, { type: state === 'exit' ? 'exit' : 'pause', at: 0 }];
}
