import type { EventMap } from '../dom/events.js';
import type { ChangeDetails } from './core/changes.js';
import type { WorldGame } from './elements/world-game.js';
import './register.js';

export type { Catalog } from './core/catalog.js';
export type { WorldSave } from './core/save.js';
export type { WorldEvent, WorldState } from './core/world-machine.js';
export type { WorldMessages } from './elements/view/messages.js';
export { WorldGame, type WorldSquare } from './elements/world-game.js';

export type WorldEventMap = EventMap<'world', ChangeDetails>;

declare global {
  interface HTMLElementTagNameMap {
    'world-game': WorldGame;
  }
  interface GlobalEventHandlersEventMap extends WorldEventMap {}
}
