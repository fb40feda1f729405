import { range } from '../../common/numbers.js';

/** 81 digits, row by row, with 0 for a blank. */
export type Values = readonly number[];

/** A set of digits: bit 0 is the digit 1. */
export type DigitSet = number;

export const ALL_DIGITS: DigitSet = 0b111_111_111;
export const CELLS = range(81);
export const DIGITS = range(9).map((index) => index + 1);

export interface Unit {
  readonly kind: 'box' | 'row' | 'column';
  /** From 1, as players count. */
  readonly number: number;
  readonly cells: readonly number[];
}

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

function unitsBy(kind: Unit['kind'], indexOf: (cell: number) => number): Unit[] {
  return range(9).map((index) => ({
    kind,
    number: index + 1,
    cells: CELLS.filter((cell) => indexOf(cell) === index),
  }));
}

export const BOXES = unitsBy('box', boxOf);
export const ROWS = unitsBy('row', rowOf);
export const COLUMNS = unitsBy('column', columnOf);
export const LINES = [...ROWS, ...COLUMNS];
export const UNITS = [...BOXES, ...LINES];

/** Whether two different cells share a row, column or box. */
export function sees(a: number, b: number): boolean {
  return a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));
}

const PEERS = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

export function peersOf(cell: number): readonly number[] {
  return PEERS[cell] as number[];
}

export function setOf(digit: number): DigitSet {
  return 1 << (digit - 1);
}

export function digitsIn(set: DigitSet): number[] {
  return DIGITS.filter((digit) => set & setOf(digit));
}

export function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1) size++;
  return size;
}

/** The other cells that hold this cell's digit in its row, column or box. */
export function clashesOf(values: Values, cell: number): number[] {
  return values[cell] ? peersOf(cell).filter((peer) => values[peer] === values[cell]) : [];
}

/** Takes 81 characters with `.` or `0` for a blank. */
export function valuesOf(puzzle: string): number[] {
  if (typeof puzzle !== 'string' || !/^[\d.]{81}$/.test(puzzle)) {
    throw new RangeError(
      'A puzzle is 81 characters: digits, and "." for a blank. parse() makes one.',
    );
  }
  return CELLS.map((cell) => Math.max(0, puzzle.charCodeAt(cell) - 48));
}

export function textOf(values: Values): string {
  return values.join('').replaceAll('0', '.');
}
