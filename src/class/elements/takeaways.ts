// The files that a teacher takes from the report.
import type { Deck } from '../../deck/deck.js';
import { fileNameOf } from '../../deck/write/names.js';
import { download } from '../../dom/download.js';
import { plainCopy } from '../../dom/events.js';
import { say } from '../../dom/messages.js';
import { deckOfMissed } from '../../results/missed.js';
import { reportCsv } from '../core/report.js';
import type { TeacherSight } from '../core/sights.js';
import type { ClassMessages } from './messages.js';

export function downloadReport(
  sight: TeacherSight,
  deck: Deck | undefined,
  messages: ClassMessages,
): void {
  const name = fileNameOf({ title: `${deck?.title ?? messages.title} ${sight.code}` });
  const csv = reportCsv(sight, deck?.pairs ?? [], messages, navigator.language);
  download(`${name}.csv`, csv, 'text/csv');
}

export function downloadDeck(deck: Deck): void {
  download(`${fileNameOf(deck)}.json`, JSON.stringify(deck), 'application/json');
}

/** It downloads, unless the page cancels the event to do something better with it. */
export function offerMissed(
  element: Element,
  sight: TeacherSight,
  deck: Deck,
  messages: ClassMessages,
): void {
  const title = say(messages, 'missedTitle', { title: deck.title ?? messages.title });
  const missed = deckOfMissed(deck, sight.tally, title);
  const init = { detail: { deck: plainCopy(missed) }, bubbles: true, cancelable: true };
  if (element.dispatchEvent(new CustomEvent('class-missed', init))) downloadDeck(missed);
}
