// The files that a teacher takes from the report.
import type { Deck } from '../../deck/deck.js';
import { fileNameOf } from '../../deck/write/names.js';
import { download } from '../../dom/download.js';
import { plainCopy } from '../../dom/events.js';
import { say } from '../../dom/messages.js';
import { deckOfMissed } from '../../results/missed.js';
import { type KeptGame, reportCsv } from '../core/report.js';
import type { ClassMessages } from './messages.js';

export function downloadReport(game: KeptGame, messages: ClassMessages): void {
  const { title = messages.title, code, heat, pairs } = game;
  const name = fileNameOf({ title: `${title} ${code} ${heat > 1 ? heat : ''}` });
  download(`${name}.csv`, reportCsv(game, pairs, messages, navigator.language), 'text/csv');
}

export function downloadDeck(deck: Deck): void {
  download(`${fileNameOf(deck)}.json`, JSON.stringify(deck), 'application/json');
}

/** It downloads, unless the page cancels the event to do something better with it. */
export function offerMissed(
  element: Element,
  { tally }: KeptGame,
  deck: Deck,
  messages: ClassMessages,
): void {
  const title = say(messages, 'missedTitle', { title: deck.title ?? messages.title });
  const missed = deckOfMissed(deck, tally, title);
  const init = { detail: { deck: plainCopy(missed) }, bubbles: true, cancelable: true };
  if (element.dispatchEvent(new CustomEvent('class-missed', init))) downloadDeck(missed);
}
