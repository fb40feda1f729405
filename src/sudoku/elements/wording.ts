import { type Cell, cellAt } from '../../common/grid.js';
import { fillIn } from '../../dom/messages.js';
import { columnOf, digitsIn, rowOf } from '../core/grid.js';
import type { Advice } from '../core/hints.js';
import type { SudokuCell } from '../core/view.js';
import type { SudokuMessages } from './messages.js';

export interface SudokuHint {
  readonly technique: Advice['technique'];
  readonly message: string;
  /** The lit cells. With no `removals`, there is one, and `digits` holds its digit. */
  readonly cells: Cell[];
  readonly digits: number[];
  readonly removals: (Cell & { readonly digits: number[] })[];
}

export function placesText(cells: readonly number[], messages: SudokuMessages): string {
  return cells
    .map((cell) => fillIn(messages.place, { row: rowOf(cell) + 1, column: columnOf(cell) + 1 }))
    .join('; ');
}

/** What a cell holds, as a screen reader says it. */
export function contentText(
  { digit, given, clash, marks }: SudokuCell,
  messages: SudokuMessages,
): string {
  const value = digit
    ? given
      ? fillIn(messages.given, { digit })
      : String(digit)
    : messages.empty;
  const notes = marks?.length && fillIn(messages.marks, { digits: marks.join(' ') });
  return [value, notes, clash && messages.clash].filter(Boolean).join(', ');
}

export function hintOf(advice: Advice, messages: SudokuMessages): SudokuHint {
  const { technique, cells, removals = [] } = advice;
  const digits = digitsIn(advice.digits);
  const units = advice.units.map(({ kind, number }) => fillIn(messages[kind], { number }));
  const reason = fillIn(messages[technique], {
    digits: digits.join(', '),
    place: placesText(cells.slice(0, 1), messages),
    unit: units[0] ?? '',
    other: units[1] ?? '',
    units: units.join(messages.and),
  });
  const consequence = fillIn(messages.removal, {
    digits: digitsIn(removals.reduce((set, [, gone]) => set | gone, 0)).join(', '),
    places: placesText(
      removals.map(([cell]) => cell),
      messages,
    ),
  });
  return {
    technique,
    message: removals.length ? `${reason} ${consequence}` : reason,
    cells: cells.map((cell) => cellAt(cell, 9)),
    digits,
    removals: removals.map(([cell, gone]) => ({ ...cellAt(cell, 9), digits: digitsIn(gone) })),
  };
}
