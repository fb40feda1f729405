import type { Cell } from '../common/grid.js';
import type { EventMap } from '../dom/events.js';
import type { ChangeDetails } from './core/changes.js';
import type { MatchBoard } from './elements/match-board.js';
import type { MatchGame } from './elements/match-game.js';
import type { MatchTile } from './elements/match-tile.js';
import type { MatchTimer } from './elements/match-timer.js';
import './register.js';

export type { Pair } from '../deck/pairs.js';
export type { Side } from '../deck/sides.js';
export type { MatchHost, MatchStep } from './core/hosting.js';
export type { MatchSave } from './core/save.js';
export type { MatchEvent } from './core/session-machine.js';
export type { MatchState, Tile } from './core/view.js';
export { MatchBoard } from './elements/match-board.js';
export { MatchGame } from './elements/match-game.js';
export { MatchTile } from './elements/match-tile.js';
export { MatchTimer } from './elements/match-timer.js';
export type { MatchMessages } from './elements/messages.js';

export type MatchEventMap = EventMap<
  'match',
  ChangeDetails & { pick: Cell; press: Cell; release: Cell }
>;

declare global {
  interface HTMLElementTagNameMap {
    'match-game': MatchGame;
    'match-board': MatchBoard;
    'match-tile': MatchTile;
    'match-timer': MatchTimer;
  }
  interface GlobalEventHandlersEventMap extends MatchEventMap {}
}
