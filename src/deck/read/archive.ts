import { unzipSync } from 'fflate';
import { GameError } from '../../common/game-error.js';
import { checkSize } from './limits.js';
import { unreadable } from './reading.js';

export type Files = Readonly<Record<string, Uint8Array>>;

export function namesIn(zip: Uint8Array): string[] {
  const names: string[] = [];
  unpack(zip, 0, (name) => {
    names.push(name);
    return false;
  });
  return names;
}

/** fflate never unpacks a file past the size that it declares, so the declared sizes are enough. */
export function unpack(zip: Uint8Array, limit: number, isWanted: (name: string) => boolean): Files {
  let total = 0;
  try {
    return unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        if (!isWanted(name)) return false;
        total += Math.max(size, originalSize);
        checkSize(total, limit, 'Unpacked, the file');
        return true;
      },
    });
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw unreadable('The file is damaged, cut short or locked with a password.');
  }
}
