import { fingerprintOf } from '../../common/fingerprint.js';
import { idOf } from '../../deck/identity.js';
import type { Desk } from '../desk.js';
import { deckOf, draftOf, isBlank, isFinished } from '../model/draft.js';
import { tell } from '../views/notice.js';
import { collect, deckAt, remember } from './homework-calls.js';
import { readResults } from './results-store.js';

/** It is `behind` if the deck has been changed both here and on another computer. */
export type Standing = 'unset' | 'gone' | 'current' | 'behind';

/** Collects the open deck's homework, and takes a correction from another computer if that costs no work here. */
export async function catchUp(desk: Desk): Promise<Standing> {
  const { draft } = desk;
  const deck = deckOf(draft);
  const homework = deck && (await readResults(idOf(deck))).homework;
  if (!deck || !homework) return 'unset';
  const notice = await collect(idOf(deck), homework);
  if (!notice) return 'gone';
  if (notice.edition <= homework.edition) return 'current';
  const hasOwnWork =
    fingerprintOf(deck) !== homework.uploaded ||
    draft.rows.some((row) => !isFinished(row) && !isBlank(row));
  if (hasOwnWork) return 'behind';
  const corrected = draftOf(await deckAt(homework));
  if (desk.draft !== draft) return 'behind';
  await remember(deckOf(corrected) ?? deck, homework, notice);
  desk.edit(() => corrected);
  tell('This deck was corrected on another computer. You now have that version.');
  return 'current';
}
