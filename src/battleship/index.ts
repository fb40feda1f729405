import type { EventMap } from '../dom/events.js';
import type { BattleshipGame } from './elements/battleship-game.js';
import type { ChangeDetails } from './elements/changes.js';
import './register.js';

export type { BattleshipState } from './core/player-machine.js';
export type { BattleshipSave } from './core/solo.js';
export { BattleshipGame } from './elements/battleship-game.js';
export type { BattleshipMessages } from './elements/messages.js';
export type { BattleshipEvent } from './elements/table-machine.js';

export type BattleshipEventMap = EventMap<'battleship', ChangeDetails>;

declare global {
  interface HTMLElementTagNameMap {
    'battleship-game': BattleshipGame;
  }
  interface GlobalEventHandlersEventMap extends BattleshipEventMap {}
}
