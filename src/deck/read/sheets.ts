import { badSetting } from '../../common/game-error.js';
import { type Choices, quoted, type Reading, unreadable } from './reading.js';
import { readTable } from './table.js';
import { openWorkbook, type Sheet } from './workbook/index.js';

/** A cover sheet or two may come before the words. */
const MAX_SHEETS_TRIED = 5;

const hasPairs = ({ rows }: Sheet): boolean =>
  rows.some(({ cells }) => cells.filter(Boolean).length > 1);

/** Reads the chosen sheet, or else the first visible one that has two columns. */
export function readWorkbook(zip: Uint8Array, choices: Choices): Reading {
  const { names, sheet: sheetNamed } = openWorkbook(zip);
  let sheet: Sheet | undefined;
  for (const name of choices.sheet
    ? [nameIn(names, choices.sheet)]
    : names.slice(0, MAX_SHEETS_TRIED)) {
    const next = sheetNamed(name);
    if (!sheet || hasPairs(next)) sheet = next;
    if (hasPairs(sheet)) break;
  }
  if (!sheet) throw unreadable('The workbook has no visible sheet.');
  const rows = sheet.rows.map((row) => ({ ...row, text: row.cells.filter(Boolean).join(' / ') }));
  const reading = readTable(rows, choices, {});
  const others = names.filter((name) => name !== sheet.name);
  const notes = others.length
    ? [`The sheet ${quoted(sheet.name)} is read, and not ${listed(others)}.`]
    : [];
  return {
    ...reading,
    sheet: sheet.name,
    sheets: names,
    notes: [...notes, ...sheet.notes, ...reading.notes],
  };
}

const listed = (names: readonly string[]): string =>
  names.slice(0, 10).map(quoted).join(', ') + (names.length > 10 ? ' and others' : '');

/** As Excel does, it takes no notice of letter case. */
function nameIn(names: readonly string[], wanted: string): string {
  const plain = (name: string): string => name.trim().toLowerCase().normalize();
  const name = names.find((each) => plain(each) === plain(wanted));
  if (name) return name;
  throw badSetting('sheet', wanted, `a visible sheet: ${listed(names)}`);
}
