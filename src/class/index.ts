import type { EventMap } from '../dom/events.js';
import '../match/index.js';
import type { ChangeDetails } from './elements/class-game.js';
import type { MatchClass } from './elements/match-class.js';
import './register.js';

export type { Deck } from '../deck/deck.js';
export type { ClassReport } from './core/report.js';
export type { ClassState } from './elements/class-game.js';
export { MatchClass } from './elements/match-class.js';
export type { ClassMessages } from './elements/messages.js';

export type ClassEventMap = EventMap<'class', ChangeDetails>;

declare global {
  interface HTMLElementTagNameMap {
    'match-class': MatchClass;
  }
  interface GlobalEventHandlersEventMap extends ClassEventMap {}
}
