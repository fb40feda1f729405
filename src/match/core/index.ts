export type { Cell } from '../../common/grid.js';
export type { Pair } from '../../deck/pairs.js';
export type { Side } from '../../deck/sides.js';
export type { Board } from './board.js';
export { checkDeal, type Deal, dealBoard } from './deal.js';
export { loadSave, type MatchSave } from './save.js';
export { selectionMachine } from './selection-machine.js';
export { type MatchEvent, sessionMachine } from './session-machine.js';
export { type MatchState, type Tile, type View, viewOf } from './view.js';
