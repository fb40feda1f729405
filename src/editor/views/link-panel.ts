import type { Deck } from '../../deck/deck.js';
import { linkOf, qrOf } from '../../deck/write/index.js';
import { setText, showText } from '../../dom/nodes.js';
import { warningAbout } from '../model/reach.js';
import { element, messageOf } from './controls.js';

const SQUARE_PX = 8;

/** The site's `dist/`. The one-file editor has no `<base>`, and no site even if a server sent it. */
export function siteFolder(): string | undefined {
  const isOnSite = /^https?:$/.test(location.protocol) && document.querySelector('base');
  return isOnSite ? new URL('dist/', document.baseURI).href : undefined;
}

function drawQr(squares: readonly (readonly boolean[])[]): void {
  const canvas = element('canvas', 'qr');
  canvas.width = canvas.height = squares.length * SQUARE_PX;
  const context = canvas.getContext('2d');
  squares.forEach((row, y) => {
    row.forEach((isDark, x) => {
      if (context) context.fillStyle = isDark ? '#000' : '#fff';
      context?.fillRect(x * SQUARE_PX, y * SQUARE_PX, SQUARE_PX, SQUARE_PX);
    });
  });
}

function linkFor(deck: Deck | undefined, networkUrl?: string): { link?: string; note: string } {
  const folder = networkUrl ? `${networkUrl}dist/` : siteFolder();
  if (!folder)
    return { note: 'Links come from the editor on a website. From here, send the file.' };
  const note = 'The link holds the whole lesson, so share a new one after a change.';
  try {
    return { link: deck && linkOf(deck, `${folder}site/lesson.html`), note };
  } catch (error) {
    return { note: messageOf(error) };
  }
}

/** The link and its QR code, or why there is none. `networkUrl` stands in for a site on this computer. */
export function drawLink(deck: Deck | undefined, networkUrl?: string): void {
  const { link = '', note } = linkFor(deck, networkUrl);
  const squares = link ? qrOf(link) : undefined;
  const excuse = link && !squares ? ' It is too long for a QR code.' : '';
  setText(element('p', 'link-note'), note + excuse);
  showText(element('p', 'link-reach'), link && warningAbout(link));
  element('input', 'link').value = link;
  element('div', 'link-box').hidden = !link;
  element('div', 'qr-box').hidden = !squares;
  if (squares) drawQr(squares);
}
