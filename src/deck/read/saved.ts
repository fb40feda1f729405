import { GameError } from '../../common/game-error.js';
import { checkDeck, type Deck, sidesOf } from '../deck.js';
import { boundedJson } from '../json.js';
import { wordsOf } from '../sides.js';
import { deckInPage } from '../write/embedded.js';
import { deckInLink } from '../write/link.js';
import { type Reading, unreadable } from './reading.js';

/** Reads a deck's JSON, or a page, snippet or link that holds a deck. `undefined` for other text. */
export function readSaved(source: string): Reading | undefined {
  const deck = deckIn(unfenced(source.trim()));
  if (!deck) return undefined;
  const table = deck.pairs.map((pair, index) => ({
    line: index + 1,
    cells: sidesOf(pair).map(wordsOf),
  }));
  return { table, deck, leftOut: [], notes: [], isSaved: true };
}

/** Chats put code between fences. Each end is looked at alone, as the text may be very long. */
function unfenced(text: string): string {
  return (text.endsWith('```') ? text.slice(0, -3) : text).replace(/^```\w*\s+/, '');
}

function deckIn(text: string): Deck | undefined {
  if (/^(\/\/.*\s)?(\{\s*"|\[\s*\[\s*["{]|\[\s*\{\s*")/.test(text)) return deckInJson(text);
  if (/^(https?|file):\/\/\S+$/i.test(text)) return deckInLink(text);
  if (!text.startsWith('<')) return undefined;
  const deck = deckInPage(text);
  // A list about HTML may start with a tag too, but doesn't end as a page does.
  if (!deck && text.slice(-7).toLowerCase() === '</html>')
    throw unreadable('This page holds no deck. Copy its list, and paste or save that as text.');
  return deck;
}

function deckInJson(text: string): Deck {
  let data: unknown;
  try {
    data = boundedJson(text);
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw unreadable(`The deck's JSON is damaged: ${(error as Error).message}`);
  }
  return checkDeck(Array.isArray(data) ? { pairs: data } : data);
}
