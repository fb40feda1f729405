import { MAX_PAIRS } from '../../deck/pairs.js';
import type { Desk } from '../desk.js';
import { isPicture, pictureOf } from '../media/pictures.js';
import { isSound, soundOf } from '../media/sounds.js';
import type { Both, DraftSide, Place } from '../model/draft.js';
import { addPairs, fillColumn, usedRows } from '../model/edits.js';
import { wordIn } from '../model/file-words.js';
import { counted, messageOf } from './controls.js';
import { tell, warn } from './notice.js';
import { goTo } from './steps.js';

export const isMedium = (file: File): boolean => isPicture(file) || isSound(file);

/** Fills a column down from `place`, or else makes a new pair of each file. It is one step to undo. */
export function addMedia(desk: Desk, files: readonly File[], place?: Place): void {
  async function add(): Promise<void> {
    const room = MAX_PAIRS - (place ? 0 : usedRows(desk.draft));
    if (files.length > room) return warn(`This deck has room for ${counted(room, 'more pair')}.`);
    const pairs: Both<DraftSide>[] = [];
    const problems: string[] = [];
    // One at a time, as a decoded photo takes 50 MB.
    for (const [index, file] of files.entries()) {
      tell(`Adding ${index + 1} of ${files.length}…`);
      try {
        const cell = isSound(file)
          ? { audio: await soundOf(file) }
          : { image: await pictureOf(file) };
        pairs.push([cell, { text: wordIn(file.name) }]);
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
    if (pairs.length)
      desk.edit(
        place
          ? fillColumn(
              place,
              pairs.map(([cell]) => cell),
            )
          : addPairs(pairs),
      );
    goTo('pairs');
    (problems.length ? warn : tell)(
      [`${counted(pairs.length, 'file')} added.`, ...problems].join('\n'),
    );
  }
  desk.queue(add).catch((error) => warn(messageOf(error)));
}
