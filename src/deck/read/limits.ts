import { GameError } from '../../common/game-error.js';

export const LIMITS = {
  fileBytes: 64_000_000,
  unpackedBytes: 128_000_000,
  /** An H5P package with all its libraries has a few thousand. */
  archiveFiles: 10_000,
  /** A list, in bytes or characters. A deck or a page holds media, so it may be as large as a file. */
  listBytes: 2_000_000,
  /** Spreadsheets save many empty rows, so these may far outnumber the rows that hold something. */
  lines: 100_000,
  rows: 50_000,
  /** Those with headers that differ. */
  tables: 500,
  columns: 256,
} as const;

/** Refuses `count` with a sentence such as "The list has over 5,000 rows." */
export function checkCount(count: number, limit: number, subject: string, unit: string): void {
  if (count > limit) throw tooLarge(`${subject} has over ${limit.toLocaleString('en')} ${unit}`);
}

export function checkSize(bytes: number, limit: number, subject: string): void {
  if (bytes > limit) throw tooLarge(`${subject} is over ${limit / 1e6} MB`);
}

function tooLarge(fault: string): GameError {
  return new GameError('source-too-large', `${fault}, which is the most that can be read.`);
}
