import { facing } from '../activities/direction.js';
import type { Deck, DeckPair } from '../deck/deck.js';
import { sectionsOf } from '../deck/sections.js';
import { escapedHtml } from '../deck/write/escapes.js';
import { type Layout, sheetsOf, titleMarkup } from './sheet.js';
import { creditsOf } from './shell.js';
import { HALF, picturesOf, sideMarkup } from './side.js';
import { wordsFor } from './words.js';

const styles = `
h2 { width: fit-content; margin: 0; padding: 6mm 0 2mm; font-size: 4.6mm; break-inside: avoid; break-after: avoid; }
.row { display: grid; grid-template-columns: 50% 50%; margin-top: -1px; border-block: 1px solid #bbb; break-inside: avoid; }
.row > div { display: grid; align-content: center; padding-block: 2mm; padding-inline: 0 5mm; }
.row > div + div { padding-inline: 5mm 0; border-inline-start: 1px dashed #000; }
.note { width: fit-content; margin-top: 0.8mm; color: #444; font-size: 3.2mm; }`;

/** Two columns that meet in the middle of the page. A note may tell the answer, so it folds away too. */
export function wordListOf(deck: Deck, { paper, from }: Layout): string {
  const pictures = picturesOf(deck);
  function rowOf(pair: DeckPair): string {
    const [prompt, answer] = facing(pair, from).map((side) => sideMarkup(side, HALF, pictures));
    const text = pair[2]?.note?.replace(/\s+/g, ' ');
    const note = text ? `<p class="note" dir="auto">${escapedHtml(text)}</p>` : '';
    return `<div class="row"><div>${prompt}</div><div>${answer}${note}</div></div>`;
  }
  const headings = new Map(sectionsOf(deck).map(({ title, span }) => [span[0], title]));
  const rows = deck.pairs.map((pair, index) => {
    const heading = headings.get(index + 1);
    return (heading ? `<h2><bdi>${escapedHtml(heading)}</bdi></h2>` : '') + rowOf(pair);
  });
  const header = `<header>${titleMarkup(deck)}<p class="task">${wordsFor(deck.lang).fold}</p></header>`;
  const section = `<section>${header}\n${rows.join('\n')}\n${creditsOf(deck.credits)}</section>`;
  return sheetsOf(deck, paper, styles, section);
}
