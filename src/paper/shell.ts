import type { Deck } from '../deck/deck.js';
import { deckScript } from '../deck/write/embedded.js';
import { escapedHtml } from '../deck/write/escapes.js';
import { titleOf } from '../deck/write/names.js';

export type Paper = 'a4' | 'letter';

const shared = `
body { margin: 0; color: #000; background: #fff; font-family: Arial, Helvetica, sans-serif; overflow-wrap: anywhere; }
p { margin: 0; white-space: pre-line; }
footer { padding-top: 2mm; font-size: 2.8mm; }`;

/** A file to print. It holds the deck, unseen, so that it opens in the editor again. */
export function shellOf(deck: Deck, paper: Paper, styles: string, body: string): string {
  return `<!doctype html>
<html lang="${escapedHtml(deck.lang ?? 'en')}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapedHtml(titleOf(deck))}</title>
<link rel="icon" href="data:,">
<style>
@page { size: ${paper === 'letter' ? 'letter' : 'A4'} portrait; }${shared}${styles}
</style>
</head>
<body>
${body}
${deckScript(deck)}
</body>
</html>
`;
}

export function creditsOf(credits: readonly string[] = []): string {
  const lines = credits.map((line) => `<p dir="auto">${escapedHtml(line)}</p>`);
  return lines.length ? `<footer>${lines.join('\n')}</footer>` : '';
}
