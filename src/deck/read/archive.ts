import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { GameError } from '../../common/game-error.js';
import { checkCount, checkSize, LIMITS } from './limits.js';
import { unreadable } from './reading.js';

export type Files = Readonly<Record<string, Uint8Array>>;

/** Deflate packs at most 1,032 to 1, so one step unpacks to 8 MB or less. */
const STEP_BYTES = 8000;

export const namesIn = (zip: Uint8Array): string[] => entriesOf(zip).map(({ name }) => name);

/** Refuses the wanted files before it unpacks any, if together they claim over `limit` bytes. */
export function unpack(
  zip: Uint8Array,
  limit: number,
  isWanted: (name: string) => boolean,
  subject = 'the file',
): Files {
  const wanted = entriesOf(zip).filter(({ name }) => isWanted(name));
  const total = wanted.reduce(
    (sum, { size, originalSize }) => sum + Math.max(size, originalSize),
    0,
  );
  checkSize(total, limit, `Unpacked, ${subject}`);
  const awaited = new Map(wanted.map(({ name, originalSize }) => [name, originalSize]));
  const files: Record<string, Uint8Array> = {};
  const unzip = new Unzip((file) => {
    if (!awaited.has(file.name)) return;
    const bytes = new Uint8Array(awaited.get(file.name) ?? 0);
    let length = 0;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      // This throws as soon as a file outgrows its claim. `unzipSync` would work through it all.
      bytes.set(piece, length);
      length += piece.length;
      if (isLast && awaited.delete(file.name)) files[file.name] = bytes.subarray(0, length);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  return orDamaged(() => {
    for (let at = 0; awaited.size; at += STEP_BYTES)
      unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    return files;
  });
}

function entriesOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  const filter = (entry: UnzipFileInfo): boolean => {
    checkCount(entries.push(entry), LIMITS.archiveFiles, 'The archive', 'files');
    return false;
  };
  orDamaged(() => unzipSync(zip, { filter }));
  return entries;
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw unreadable('The file is damaged, cut short or locked with a password.');
  }
}
