import { strFromU8, zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/universal';
import { unpack } from './archive.js';
import { checkCount, LIMITS } from './limits.js';
import { type Choices, quoted, type Reading, unreadable } from './reading.js';
import { readTable } from './table.js';

/** Reads the first sheet that has two columns. */
export async function readWorkbook(zip: Uint8Array, choices: Choices): Promise<Reading> {
  const files = unpack(zip, LIMITS.workbookBytes, (name) => /\.xml(\.rels)?$/.test(name));
  const cellCount = Object.values(files).reduce((sum, xml) => sum + areaOf(strFromU8(xml)), 0);
  checkCount(cellCount, LIMITS.cells, 'The workbook', 'cells, with the empty ones between them');
  // The library gets only what was measured, and uncompressed, so that it starts no worker.
  const stored = zipSync(files, { level: 0 });
  const all = await readWorkbookFile(stored.buffer as ArrayBuffer).catch((error: Error) => {
    throw unreadable(`The workbook can't be read: ${error.message}`);
  });
  const sheets = all.filter(({ data }) => data.length);
  const used = sheets.find(({ data }) => (data[0]?.length ?? 0) > 1) ?? sheets[0];
  const rows = (used?.data ?? []).flatMap((values, index) => {
    if (values.every((value) => value === null)) return [];
    const cells = values.map(textOf);
    return { line: index + 1, cells, text: cells.filter(Boolean).join(' / ') };
  });
  const reading = readTable(rows, choices, { loneChoice: 'columns' });
  const isFormatted = (values: readonly unknown[]): boolean =>
    (reading.columns ?? []).some((column) => typeof (values[column - 1] ?? '') !== 'string');
  const notes = sheets
    .filter((sheet) => sheet !== used)
    .map(({ sheet }) => `The sheet ${quoted(sheet)} is left out: only one sheet is read.`);
  if (used?.data.some(isFormatted))
    notes.push(
      'Numbers and dates lose their format: 50% is read as 0.5, and a date as 2018-03-09.',
    );
  return { ...reading, notes: [...notes, ...reading.notes] };
}

/** The library fills in every cell up to the last, so one far corner could use up the memory. */
function areaOf(xml: string): number {
  let [lastRow, height, width] = [0, 0, 0];
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(row|c)\s[^<>]*>/g)) {
    const [, letters = '', digits = 0] = /\sr\s*=\s*["']([A-Z]*)(\d+)/.exec(tag) ?? [];
    lastRow = Math.max(lastRow, Number(digits));
    if (name === 'row' || tag.endsWith('/>')) continue;
    height = Math.max(height, Number(digits));
    width = Math.max(
      width,
      [...letters].reduce((sum, each) => 26 * sum + each.charCodeAt(0) - 64, 0),
    );
  }
  return Math.max(lastRow, height * width);
}

function textOf(value: unknown): string {
  // Excel keeps 15 digits, and writes 0.1 + 0.2 with 17.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return String(value ?? '');
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
  const [day = '', time = ''] = rounded.toJSON()?.split(/[T.]/) ?? [];
  const clock = time.replace(/:00$/, '');
  // A time with no date falls on the day before Excel's calendar starts.
  if (day < '1900') return clock;
  return clock === '00:00' ? day : `${day} ${clock}`;
}
