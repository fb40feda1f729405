import type { Inspectable } from '../dom/inspectable.js';
import { setAttribute } from '../dom/nodes.js';
import { sheetOf } from '../dom/styles.js';
import css from './past.css';

/** Has a game draw a past moment under a caption, or with none, its live state. */
export function showMoment(game: Inspectable, moment?: object, caption?: string): void {
  const { shadowRoot: root, ownerDocument: page } = game.element;
  const card = root?.querySelector('.card');
  if (card) setAttribute(card, 'data-past', caption);
  // A game doesn't carry these styles, which only a page with an inspector needs.
  const sheet = moment && game.element.isConnected && page.defaultView && sheetOf(page, css);
  if (root && sheet && !root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  game.show(moment);
}
