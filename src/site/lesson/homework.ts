import { checkDeck } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { callServer } from '../../online/api.js';
import { fetchDeck } from '../../online/decks.js';
import type { HomeworkNotice } from '../../results/homework.js';
import { type Entry, entryFor, readEntry } from '../lessons/library.js';

/** The homework as the server has it now. Its deck is fetched only if `known` has another edition. */
export async function fetchHomework(code: string, known: Entry | undefined): Promise<Entry> {
  const site = document.baseURI;
  const homework = await callServer<HomeworkNotice>(site, `api/homework/${code}`);
  const { room, edition } = known?.homework ?? {};
  if (known && room === homework.room && edition === homework.edition)
    return { ...known, homework };
  const deck = checkDeck({ ...checkDeck(await fetchDeck(site, homework.room)), handIn: true });
  const earlier = await readEntry(idOf(deck)).catch(() => undefined);
  return { ...entryFor(deck), ...earlier, deck, homework };
}
