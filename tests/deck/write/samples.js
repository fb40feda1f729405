import { readFileSync } from 'node:fs';
import { checkDeck } from '../../../src/deck/deck.ts';

export const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export const builtRuntime = () => JSON.parse(read('../../../dist/lesson-runtime.json'));

export const fullDeck = JSON.parse(read('../fixtures/deck-v1.json'));

const markup = '</script></title><img src=x onerror="window.ran=1"><!--';

/** Every text in it means something to HTML, a template engine or an encoding. */
export const awkwardDeck = checkDeck({
  title: `Größe & 犬 ${markup}`,
  lang: 'de',
  closing: { text: markup, link: 'https://example.com/?a="1"&b=<2>' },
  credits: [markup],
  pairs: [
    [markup, { text: 'groß 🐘', lang: '"><b>' }],
    ['{{ 7*7 }} [gallery] $& <% x %>', "it's &amp; \\u0041 \\"],
  ],
});

/** `word 1 / Wort 1`, and so on. */
export function deckOf(count, settings) {
  const pairs = Array.from({ length: count }, (_, at) => [`word ${at + 1}`, `Wort ${at + 1}`]);
  return checkDeck({ pairs, ...settings });
}
