import { checkCount, LIMITS } from '../limits.js';
import { isOn, type Walk } from '../xml.js';
import { type Cell, type Omission, walkCells } from './cells.js';
import { Formats } from './formats.js';
import { WORKBOOK_LIMITS } from './limits.js';
import { atLevel } from './rich-text.js';
import type { SharedStrings } from './shared-strings.js';
import type { Styles } from './styles.js';

export interface Sheet {
  readonly name: string;
  /** Only those that hold something. `cells[0]` is column A, and a row ends at its last text. */
  readonly rows: readonly { line: number; cells: readonly string[] }[];
  readonly notes: readonly string[];
}

/** What all sheets of a workbook share. */
export interface Shared {
  readonly strings: SharedStrings;
  readonly styles: Styles;
  readonly isFrom1904: boolean;
}

const NOTES: Record<Omission | 'format', string> = {
  hiddenRow: 'Hidden rows are left out.',
  hiddenColumn: 'Hidden columns are left out.',
  far: `Cells to the right of the first ${LIMITS.columns} columns are left out.`,
  formula: 'Formulas with no saved result are left out. Open the workbook and save it again.',
  format: 'Some numbers and dates lose their format: 50% may be read as 0.5.',
};

export function readSheet(name: string, xml: string, shared: Shared, walk: Walk): Sheet {
  const formats = new Formats(shared.isFrom1904);
  const rows = new Map<number, string[]>();
  let [characters, cellCount] = [0, 0];
  const countCharacters = (more: number): void => {
    characters += more;
    checkCount(characters, WORKBOOK_LIMITS.characters, 'The sheet', 'characters');
  };

  const textOf = ({ type, style, value }: Cell): string => {
    const { pattern, level } = shared.styles(style);
    const content = type === 's' ? shared.strings.at(Number(value.shown()), walk) : value;
    // A shared text is stored once, and counts at each use.
    countCharacters(content.length);
    if (type === 'n') return atLevel(formats.number(content.shown(), pattern), level);
    if (type === 'd') return formats.date(content.shown(), pattern);
    if (type === 'b') return isOn(content.shown()) ? 'TRUE' : 'FALSE';
    if (type === 'e') return content.shown();
    const text = content.shown(level);
    const shown = formats.text(text, pattern);
    countCharacters(Math.max(0, shown.length - text.length));
    return shown;
  };

  const omissions = walkCells(xml, walk, (cell) => {
    const text = textOf(cell);
    if (!text.trim()) return;
    const cells = rows.get(cell.line) ?? [];
    checkCount(rows.set(cell.line, cells).size, LIMITS.rows, 'The sheet', 'rows');
    for (; cells.length <= cell.column; cellCount++) cells.push('');
    checkCount(cellCount, WORKBOOK_LIMITS.cells, 'The sheet', 'cells, with the empty ones');
    cells[cell.column] = text;
  });

  const notes = [...omissions].map((omission) => NOTES[omission]);
  return {
    name,
    rows: Array.from(rows, ([line, cells]) => ({ line, cells })).sort((a, b) => a.line - b.line),
    notes: formats.hasSkipped ? [...notes, NOTES.format] : notes,
  };
}
