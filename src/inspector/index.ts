import type { GameInspector } from './game-inspector.js';
import './register.js';

export { GameInspector } from './game-inspector.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-inspector': GameInspector;
  }
  interface GlobalEventHandlersEventMap {
    'inspector-error': CustomEvent<{ readonly code: string; readonly message: string }>;
  }
}
