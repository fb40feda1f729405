import { unzipSync } from 'fflate';
import { GameError } from '../../common/game-error.js';
import { checkCount, checkSize } from './limits.js';
import { unreadable } from './reading.js';

export type Files = Readonly<Record<string, Uint8Array>>;

/** An H5P package with all its libraries has a few thousand. */
const MAX_ENTRIES = 10_000;

export function namesIn(zip: Uint8Array): string[] {
  const names: string[] = [];
  unpack(zip, 0, (name) => {
    names.push(name);
    return false;
  });
  return names;
}

/** fflate never unpacks a file past the size that it declares, so the declared sizes are enough. */
export function unpack(
  zip: Uint8Array,
  limit: number,
  isWanted: (name: string) => boolean,
  subject = 'the file',
): Files {
  let [total, entries] = [0, 0];
  try {
    return unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        checkCount(++entries, MAX_ENTRIES, 'The archive', 'files');
        if (!isWanted(name)) return false;
        total += Math.max(size, originalSize);
        checkSize(total, limit, `Unpacked, ${subject}`);
        return true;
      },
    });
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw unreadable('The file is damaged, cut short or locked with a password.');
  }
}
