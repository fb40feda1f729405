import type { Game } from '../../common/session.js';
import { type Change, changesBetween, changesOnDeal } from './changes.js';
import type { Position } from './save.js';
import { type SudokuEvent, sudokuMachine } from './session-machine.js';
import { type View, viewOf } from './view.js';

export const sudokuGame: Game<typeof sudokuMachine, View, Change> = {
  machine: sudokuMachine,
  viewOf,
  changesOnDeal,
  changesBetween,
};

/** The events that bring the chart to a saved state with no time passing. A running game is paused. */
export function replayOf({ state }: Position): SudokuEvent[] {
  return state === 'idle'
    ? []
    : [
        { type: 'start', at: 0 },
        { type: 'pause', at: 0 },
      ];
}
