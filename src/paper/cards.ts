import { type Deck, sidesOf } from '../deck/deck.js';
import type { Pair } from '../deck/pairs.js';
import { partsOf, type Side } from '../deck/sides.js';
import { escapedHtml } from '../deck/write/escapes.js';
import { titleOf } from '../deck/write/names.js';
import { creditsOf, type Paper, shellOf } from './shell.js';
import { printedWordsOf } from './side.js';
import { LINE_HEIGHT, typeSizeFor } from './type-size.js';

/** In millimetres. Four by five of them fit both papers, so that any two prints can be mixed. */
const CARD = { width: 46, height: 48, padding: 3 };
const CAPTION_HEIGHT = 11;
const PAIRS_ON_A_SHEET = 10;

const styles = `
@page { margin: 12mm 10mm; }
section, footer { width: ${4 * CARD.width}mm; margin: 0 auto; }
section { padding-bottom: 1mm; break-inside: avoid; }
section + section { break-before: page; }
header { display: flex; gap: 4mm; justify-content: space-between; height: 7mm; font-size: 3.2mm; }
h1 { margin: 0; overflow: hidden; font: inherit; text-overflow: ellipsis; white-space: nowrap; }
.cards { display: grid; grid-template-columns: repeat(4, 1fr); }
.card { position: relative; display: flex; flex-direction: column; justify-content: center; box-sizing: border-box; width: ${CARD.width}mm; height: ${CARD.height}mm; padding: ${CARD.padding}mm; line-height: ${LINE_HEIGHT}; text-align: center; }
/* Neighbours share one cut line. Borders print even where backgrounds don't. */
.card::before { content: ''; position: absolute; inset: 0 -1px -1px 0; border: dashed #666; border-width: 0 1px 1px 0; }
.card:nth-child(-n + 4)::before { border-top-width: 1px; }
.card:nth-child(4n + 1)::before { border-left-width: 1px; }
/* A dot tells the second sides from the first, once they are cut out. */
.card:nth-child(even)::after { content: ''; position: absolute; top: 1.5mm; right: 1.5mm; border: 0.8mm solid #666; border-radius: 50%; }
img { flex: 1 1 0; width: 100%; min-height: 0; object-fit: contain; }
@media screen { section { margin-top: 8mm; } }`;

/** A page to print, with a card for each side and the two of a pair next to each other. */
export function cardsOf(deck: Deck, paper: Paper): string {
  const title = escapedHtml(titleOf(deck));
  const count = Math.ceil(deck.pairs.length / PAIRS_ON_A_SHEET);
  const sheets = Array.from({ length: count }, (_, index) => {
    const pairs = deck.pairs.slice(index * PAIRS_ON_A_SHEET, (index + 1) * PAIRS_ON_A_SHEET);
    return sheetOf(pairs.map(sidesOf), title, `${index + 1}/${count}`);
  });
  const body = `<main>\n${sheets.join('\n')}\n</main>\n${creditsOf(deck.credits)}`;
  return shellOf(deck, paper, styles, body);
}

function sheetOf(pairs: readonly Pair[], title: string, number: string): string {
  return `<section>
<header><h1 dir="auto">${title}</h1><span>${number}</span></header>
<div class="cards">
${pairs.flat().map(cardOf).join('\n')}
</div>
</section>`;
}

function cardOf(side: Side): string {
  const { image, alt = '', lang } = partsOf(side);
  const words = printedWordsOf(side);
  const [width, height] = [CARD.width - 2 * CARD.padding, CARD.height - 2 * CARD.padding];
  const size = typeSizeFor(words, width, image ? CAPTION_HEIGHT : height);
  const parts = [
    image && `<img src="${escapedHtml(image)}" alt="${escapedHtml(alt)}">`,
    words && `<p dir="auto" style="font-size: ${size}mm">${escapedHtml(words)}</p>`,
  ];
  return `<div class="card"${lang ? ` lang="${escapedHtml(lang)}"` : ''}>${parts.join('')}</div>`;
}
