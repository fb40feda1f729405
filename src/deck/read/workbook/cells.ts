import { LIMITS } from '../limits.js';
import { type Attributes, isOn, type Walk } from '../xml.js';
import { RichText } from './rich-text.js';

export interface Cell {
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 0. */
  readonly column: number;
  readonly type: string;
  readonly style: number;
  readonly value: RichText;
}

export type Omission = 'hiddenRow' | 'hiddenColumn' | 'far' | 'formula';

/** Hands over each visible cell that holds something, and returns why others were left out. */
export function walkCells(xml: string, walk: Walk, take: (cell: Cell) => void): Set<Omission> {
  const omissions = new Set<Omission>();
  const hiddenColumns = new Uint8Array(LIMITS.columns);
  let [line, column, isRowHidden, hasFormula] = [0, -1, false, false];
  let cell: Cell | undefined;

  walk(xml, {
    open(name, attributes, parent) {
      if (cell) {
        hasFormula ||= name === 'f';
        cell.value.open(name, attributes);
      } else if (name === 'c' && parent === 'row') {
        column = columnOf(attributes.r ?? '') ?? column + 1;
        hasFormula = false;
        const { t: type = 'n', s: style = 0 } = attributes;
        cell = { line, column, type, style: Number(style), value: new RichText() };
      } else if (name === 'row' && parent === 'sheetData') {
        line = /^[1-9]\d{0,8}$/.test(attributes.r ?? '') ? Number(attributes.r) : line + 1;
        column = -1;
        isRowHidden = isHidden(attributes, 'ht');
      } else if (parent === 'cols' && isHidden(attributes, 'width'))
        hiddenColumns.fill(1, Number(attributes.min) - 1, Number(attributes.max));
    },
    text: (text, name, parent) => cell?.value.text(text, name, parent),
    close(_, parent) {
      if (!cell || parent !== 'row') return;
      if (!cell.value.length) {
        // Scripts write formulas without working them out. An empty text is a result, though.
        if (hasFormula && cell.type !== 'str') omissions.add('formula');
      } else if (isRowHidden) omissions.add('hiddenRow');
      else if (column >= LIMITS.columns) omissions.add('far');
      else if (hiddenColumns[column]) omissions.add('hiddenColumn');
      else take(cell);
      cell = undefined;
    },
  });
  return omissions;
}

function isHidden(attributes: Attributes, size: 'ht' | 'width'): boolean {
  return isOn(attributes.hidden) || Number.parseFloat(attributes[size] ?? '') === 0;
}

/** 27 for `AB4`. */
function columnOf(address: string): number | undefined {
  const letters = /^[A-Z]{1,7}/i.exec(address)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0) - 1;
}
