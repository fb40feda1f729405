const MAX_FILE_BYTES = 2_000_000;

export interface Decoded {
  readonly text: string;
  /** The file isn't Unicode and doesn't name its encoding, so `fallback` was used. */
  readonly isGuess: boolean;
}

const otherFormats = [
  ['PK\x03\x04', 'a workbook or an archive'],
  ['\xd0\xcf\x11\xe0', 'an Excel workbook'],
  ['%PDF', 'a PDF'],
] as const;

export function checkSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) {
    throw new RangeError('That is over 2 MB, which is too much for a list of pairs.');
  }
}

/** Reads a text file as spreadsheets and editors save them. */
export function decode(bytes: Uint8Array, fallback = 'windows-1252'): Decoded {
  checkSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const [, format] = otherFormats.find(([signature]) => signature === start) ?? [];
  if (format) throw new RangeError(`This file is ${format}. Save it as CSV, or paste its cells.`);
  try {
    const encoding = wideEncoding(bytes) ?? 'utf-8';
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), isGuess: false };
  } catch {
    // Streaming, because some versions of Node otherwise read Windows-1252 as Latin-1.
    return { text: new TextDecoder(fallback).decode(bytes, { stream: true }), isGuess: true };
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero half of its separators and line ends. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zerosAt = (parity: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even === odd) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}
