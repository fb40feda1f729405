import type { Deck } from '../../deck/deck.js';
import { linkOf, qrOf } from '../../deck/write/index.js';
import { setText } from '../../dom/nodes.js';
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

function linkFor(deck: Deck | undefined): { link?: string; note: string } {
  const folder = siteFolder();
  if (!folder)
    return { note: 'Links come from the editor on a website. From here, send the file.' };
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const note = `The link holds the whole lesson, so share a new one after a change.${isLocal ? ' This site runs on your computer, so its links work only there.' : ''}`;
  try {
    return { link: deck && linkOf(deck, `${folder}site/lesson.html`), note };
  } catch (error) {
    return { note: messageOf(error) };
  }
}

/** The link and its QR code, or why there is none. */
export function drawLink(deck: Deck | undefined): void {
  const { link = '', note } = linkFor(deck);
  const squares = link ? qrOf(link) : undefined;
  const excuse = link && !squares ? ' It is too long for a QR code.' : '';
  setText(element('p', 'link-note'), note + excuse);
  element('input', 'link').value = link;
  element('div', 'link-box').hidden = !link;
  element('div', 'qr-box').hidden = !squares;
  if (squares) drawQr(squares);
}
