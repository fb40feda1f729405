// What the word list, the worksheet and the tests have in common.
import type { From } from '../activities/direction.js';
import type { Deck } from '../deck/deck.js';
import { escapedHtml } from '../deck/write/escapes.js';
import { titleOf } from '../deck/write/names.js';
import { type Paper, shellOf } from './shell.js';
import { PICTURE, pictureStoreOf, picturesOf, TYPE_SIZE } from './side.js';
import { LINE_HEIGHT } from './type-size.js';
import { wordsFor } from './words.js';

export interface Layout {
  readonly paper: Paper;
  readonly from: From;
}

/** It is as wide on either paper, so that a version is the same on both. */
const shared = `
@page { margin: 16mm 14mm; font: 3mm Arial, Helvetica, sans-serif; @bottom-center { content: counter(page); } }
main { width: 180mm; margin: 0 auto; font-size: ${TYPE_SIZE}mm; line-height: ${LINE_HEIGHT}; }
header { margin-bottom: 5mm; break-inside: avoid; break-after: avoid; }
.title { display: flex; gap: 8mm; align-items: baseline; justify-content: space-between; padding-bottom: 2mm; border-bottom: 0.5mm solid; }
.title b { flex: none; }
h1 { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; margin: 0; overflow: hidden; font-size: 5.6mm; }
.task { margin-top: 4mm; color: #333; }
.side { min-width: 0; }
.side p { width: fit-content; }
.side svg { display: block; width: ${PICTURE.width}mm; height: ${PICTURE.height}mm; }
.store { position: absolute; width: 0; height: 0; }
footer { margin-top: 3mm; color: #444; break-before: avoid; }
footer p { width: fit-content; }
@media screen { section { margin: 12mm 0 24mm; } }`;

export function sheetsOf(deck: Deck, paper: Paper, styles: string, sections: string): string {
  const { direction } = wordsFor(deck.lang);
  const body = `<main dir="${direction}">\n${sections}\n</main>\n${pictureStoreOf(picturesOf(deck))}`;
  return shellOf(deck, paper, shared + styles, body);
}

export const titleMarkup = (deck: Deck, label = ''): string =>
  `<div class="title"><h1 dir="auto">${escapedHtml(titleOf(deck))}</h1><b>${label}</b></div>`;
