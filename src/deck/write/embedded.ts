// A deck inside HTML: how it gets there, and how it gets back.
import { GameError } from '../../common/game-error.js';
import { checkDeck, type Deck } from '../deck.js';
import { boundedJson } from '../json.js';
import { MAX_PAIRS } from '../pairs.js';
import { escapedHtml, escapedJson, unescapedHtml } from './escapes.js';

/** Every run ends at the next `<`, which keeps the search quick in any file. */
const DECK_SCRIPT = /<script type="application\/json" data-match-deck[^<>]*>([^<]*)/;
const BUILDER_GAME = /^<match-game( [^<>]*)?>/m;
const BUILDER_PAIR = /<dt>([^<]*)<\/dt>\s*<dd>([^<]*)<\/dd>/g;
/** The most pairs, with the longest texts, each character written as `&quot;`. */
const MAX_BUILDER_LENGTH = 6_200_000;

/** The deck as a script that is data and never runs, with a pair on each line. */
export function deckScript(deck: Deck): string {
  const { pairs, ...settings } = checkDeck(deck);
  const lines = Object.entries(settings).map(([key, value]) => `"${key}": ${escapedJson(value)},`);
  return `<script type="application/json" data-match-deck>{
  ${lines.join('\n  ')}
  "pairs": [
    ${pairs.map(escapedJson).join(',\n    ')}
  ]
}</script>`;
}

/** An attribute with no value is left out. */
export function lessonMarkup(deck: Deck, attributes: Record<string, string | undefined>): string {
  const settings = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapedHtml(value)}"` : '',
  );
  return `<match-lesson${settings.join('')}>${deckScript(deck)}</match-lesson>`;
}

/** The deck in an exported page or snippet, or `undefined` if it has none. Throws for a damaged one. */
export function deckInPage(html: string): Deck | undefined {
  const json = DECK_SCRIPT.exec(html)?.[1];
  if (json === undefined) return deckInBuilderPage(html);
  try {
    return checkDeck(boundedJson(json));
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new GameError('invalid-deck', 'The deck in this page is damaged or cut short.');
  }
}

/** The embed builder of version 0.1 wrote a `<match-game>` around a `<dl>`. */
function deckInBuilderPage(html: string): Deck | undefined {
  const game = BUILDER_GAME.exec(html);
  if (!game) return undefined;
  const end = html.indexOf('</match-game>', game.index);
  if (end < 0) throw new GameError('invalid-deck', 'The game in this page is cut short.');
  const list = html.slice(game.index, end);
  const count = list.split(/<dt\b/, MAX_PAIRS + 2).length - 1;
  if (count > MAX_PAIRS || list.length > MAX_BUILDER_LENGTH)
    throw new GameError('invalid-deck', 'The game in this page is larger than a deck may be.');
  const pairs = [...list.matchAll(BUILDER_PAIR)].map((row) => row.slice(1).map(unescapedHtml));
  if (pairs.length !== count)
    throw new GameError('invalid-deck', 'The pairs in this page are not all plain text.');
  if (!pairs.length) throw new GameError('invalid-deck', 'The game in this page has no pairs.');
  const setting = (name: string): string | undefined =>
    new RegExp(` ${name}="([^"]*)"`).exec(game[1] ?? '')?.[1];
  const title = unescapedHtml(/<title>([^<]{0,10000})/.exec(html)?.[1] ?? '');
  return checkDeck({ title, lang: setting('lang'), variant: setting('variant'), pairs });
}
