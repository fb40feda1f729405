import { Inflate, strFromU8 } from 'fflate';
import { GameError } from '../../common/game-error.js';
import { checkCount, checkSize } from './limits.js';
import { unreadable } from './reading.js';

export type Files = Readonly<Record<string, Uint8Array>>;

/** An H5P package with all its libraries has a few thousand. */
const MAX_ENTRIES = 10_000;
/** Deflate packs at most 1,032 to 1, so one step unpacks to 8 MB or less. */
const STEP_BYTES = 8000;
const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const METHODS = { stored: 0, deflated: 8 };

interface Entry {
  readonly name: string;
  readonly method: number;
  readonly packed: Uint8Array;
  /** What it claims to unpack to. */
  readonly size: number;
}

export function namesIn(zip: Uint8Array): string[] {
  return orDamaged(() => entriesOf(zip)).map(({ name }) => name);
}

/** Refuses the wanted files before it unpacks any, if together they are over `limit` bytes. */
export function unpack(
  zip: Uint8Array,
  limit: number,
  isWanted: (name: string) => boolean,
  subject = 'the file',
): Files {
  const wanted = orDamaged(() => entriesOf(zip)).filter(({ name }) => isWanted(name));
  const total = wanted.reduce((sum, { packed, size }) => sum + Math.max(packed.length, size), 0);
  checkSize(total, limit, `Unpacked, ${subject}`);
  return Object.fromEntries(wanted.map((entry) => [entry.name, orDamaged(() => bytesOf(entry))]));
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw unreadable('The file is damaged, cut short or locked with a password.');
  }
}

/** In steps, since fflate's `unzipSync` works through gigabytes in a file that claims to be small. */
function bytesOf({ method, packed, size }: Entry): Uint8Array {
  if (method === METHODS.stored) return packed;
  if (method !== METHODS.deflated) throw new RangeError('unknown method');
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflate = new Inflate((piece) => {
    // This throws as soon as the file outgrows its claim.
    bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES)
    inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  return bytes.subarray(0, length);
}

/** The directory at a zip's end, as in sections 4.3 and 4.5.3 of PKWARE's APPNOTE. */
function entriesOf(zip: Uint8Array): Entry[] {
  // It throws for any place outside the file.
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const two = (at: number): number => view.getUint16(at, true);
  const four = (at: number): number => view.getUint32(at, true);
  const eight = (at: number): number => four(at) + 2 ** 32 * four(at + 4);

  let end = zip.length - 22;
  while (four(end) !== SIGNATURES.end) end--;
  const end64 = end >= 20 && four(end - 20) === SIGNATURES.zip64Locator && eight(end - 12);
  const count = end64 ? eight(end64 + 32) : two(end + 10);
  checkCount(count, MAX_ENTRIES, 'The archive', 'files');

  let next = end64 ? eight(end64 + 48) : four(end + 16);
  return Array.from({ length: count }, () => {
    const at = next;
    if (four(at) !== SIGNATURES.entry) throw new RangeError('no entry');
    let extra = at + 46 + two(at + 28);
    const name = strFromU8(zip.subarray(at + 46, extra));
    const extrasEnd = extra + two(at + 30);
    next = extrasEnd + two(at + 32);
    // Zip64 keeps each number that is all ones in the extra field with id 1, in this order.
    while (extra < extrasEnd - 3 && two(extra) !== 1) extra += 4 + two(extra + 2);
    let wide = 0;
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((field) =>
      four(at + field) === 0xffffffff ? eight(extra + 4 + 8 * wide++) : four(at + field),
    );
    const start = header + 30 + two(header + 26) + two(header + 28);
    const isLocked = two(at + 8) & 1;
    if (isLocked || start + packedSize > zip.length) throw new RangeError('no data');
    return { name, method: two(at + 10), packed: zip.subarray(start, start + packedSize), size };
  });
}
