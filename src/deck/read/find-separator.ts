// The separator is the mark that cuts nearly every line into sides that look alike from line to line.
import { fitOfLines } from './blocks.js';
import { holdsSomething, isRemark, isRule, isToFillIn, startsWithTag } from './lines.js';
import { cutsIntoMaths, hasUnclearComma, numberCutter } from './numbers.js';
import { atScriptChange, scriptsIn } from './scripts.js';
import {
  BRACKETS,
  cutterFor,
  isInWords,
  isTabular,
  LABEL,
  QUESTION,
  SPACES,
} from './separators.js';
import { commonest, sampleOf, shareOf, tally, varietyOf } from './tally.js';

export interface Fit {
  readonly separator: string;
  /** From 0 to about 1. */
  readonly fit: number;
}

const MAX_MARKS = 12;
const MAX_LINE_LENGTH = 1500;
/** Under this, the lines may as well have no separator. */
export const SURE_FIT = 0.4;
/** Then any that fits this well is offered. */
const LEAST_FIT = 0.02;
/** A mark that fits this nearly as well as the best is a rival. */
const RIVAL_SHARE = 0.9;
/** The weight of a mark that ordinary writing is full of. */
const ORDINARY = 0.6;

const QUOTED_CELL = /(^|[\t,;|]) *((?:"[^"]*")+)(?= *(?:$|[\t,;|]))/gm;
/** A run of signs, apart from brackets, quotation marks and what ends a sentence. */
const MARK = /[^\p{L}\p{M}\p{N}\s\p{Cf}\p{Ps}\p{Pe}\p{Pi}\p{Pf}"'.?!¿¡…。？！]+/gu;
const PROSE = /^[，、；،؛]$/;
const COUNTER = /^(?:\(?\d{1,4}[.)]?|[-*+•◦▪‣·–])$/;

/** The best separator first, and then any that fit about as well and would give other pairs. */
export function findSeparators(text: string): [Fit, ...Fit[]] {
  const all = text
    .replace(
      QUOTED_CELL,
      (_, before: string, cell: string) =>
        before + (cell === '""' ? '' : cell.replace(/\P{L}+/gu, '') || 'x'),
    )
    .split('\n');
  const filled = all.filter((line) => holdsSomething(line) && !isRule(line) && !isToFillIn(line));
  const areTagsSides = shareOf(filled, startsWithTag) > 0.5;
  const plain = filled.filter((line) => !isRemark(line) || (areTagsSides && startsWithTag(line)));
  const lines = sampleOf(plain.length ? plain : filled).map((line) =>
    line.slice(0, MAX_LINE_LENGTH),
  );
  const [best, ...others] = [
    { separator: '\n', fit: fitOfLines(all) },
    ...['\t', ...marksIn(lines), SPACES, BRACKETS, ' ', '.', QUESTION, LABEL].map((separator) => ({
      separator,
      fit: fitOf(separator, lines),
    })),
  ].sort((a, b) => b.fit - a.fit) as [Fit, ...Fit[]];
  const taken = [best];
  const unclear = numberCutter(lines) && shareOf(lines, hasUnclearComma) > 0.5 ? [',', ' '] : [];
  for (const other of others) {
    const isOpen =
      best.fit < SURE_FIT || [best, other].every(({ separator }) => unclear.includes(separator));
    const isNear = other.fit >= (isOpen ? LEAST_FIT : RIVAL_SHARE * best.fit);
    if (isNear && taken.every(({ separator }) => cutsElsewhere(other.separator, separator, lines)))
      taken.push(other);
  }
  return [best, ...taken.slice(1)];
}

/** Whether `rival` cuts any line that `separator` doesn't cut in the same place. */
function cutsElsewhere(rival: string, separator: string, lines: readonly string[]): boolean {
  const [theirs = [], ours = []] = [rival, separator].map((each) =>
    lines.map(trialCutter(each, lines)).map((cells) => cells.map((cell) => cell.trim())),
  );
  return (
    rival === '\n' ||
    separator === '\n' ||
    theirs.some((cells, at) => cells.length > 1 && cells.join('\n') !== ours[at]?.join('\n'))
  );
}

/** The marks on the most lines, each as it is mostly spaced. */
function marksIn(lines: readonly string[]): string[] {
  const spellings = lines.flatMap((line) => {
    const found = [...line.matchAll(MARK)].flatMap(({ index, 0: mark }) => {
      const spaceAt = (at: number): string => (/\s/.test(line[at] ?? '') ? ' ' : '');
      const tabular = [...mark].filter(isTabular);
      if (mark.length > 20 || !index || /^[,;]+$|^\|$/.test(mark)) return tabular;
      return [spaceAt(index - 1) + mark + spaceAt(index + mark.length), ...tabular];
    });
    return [...new Set(found)];
  });
  const kinds = new Set<string>();
  // `T-shirt` must not keep ` - ` out, but ` = ` and `= ` are one.
  const kindOf = (mark: string): string => (isInWords(mark) ? mark : ` ${mark.trim()}`);
  return tally(spellings)
    .map(([mark]) => mark)
    .filter((mark) => kinds.size < kinds.add(kindOf(mark)).size)
    .slice(0, MAX_MARKS);
}

function fitOf(separator: string, lines: readonly string[]): number {
  const isSpace = separator === ' ';
  const rows = lines
    .map(trialCutter(separator, lines))
    .filter((cells) => cells.filter((cell) => cell.trim()).length > 1);
  if (!rows.length) return 0;
  const cells = rows.map((row) => row.map((cell) => cell.trim()).filter(Boolean));
  const { value: width = 2, share: evenness } = commonest(rows.map((row) => row.length));
  const columns = Array.from({ length: Math.min(width, 6) }, (_, column) =>
    cells.flatMap((row) => row[column] ?? []),
  ).filter((column) => column.length && shareOf(column, (cell) => COUNTER.test(cell)) < 0.8);
  const coverage = rows.length / lines.length;
  const variety = columns.map(varietyOf).sort((a, b) => b - a)[1] ?? 1;
  // Where one side is only numbers, they may count the lines, and a better mark follows.
  const weight = columns.length < 2 ? ORDINARY + 0.05 : weightOf(separator, rows, evenness);
  if (separator === '\t') return weight * coverage * (0.2 + 0.8 * shareOf(cells, isCleanlyCut));
  const wholeness = 0.4 + 0.6 * shareOf(cells, (row) => row.every(isClosed) && isCleanlyCut(row));
  const soundness = 1 - 0.7 * shareOf(rows, (row) => cutsIntoMaths(separator, row));
  const fit = coverage * wholeness * soundness * (0.7 + 0.3 * evenness) * likenessOf(columns);
  // An ordinary mark has to be on every line, and `der Hund` above `der Baum` is no pair.
  return weight > ORDINARY
    ? weight * fit * (0.6 + 0.4 * variety)
    : weight * fit * coverage * (isSpace || separator === BRACKETS ? variety ** 2 : 1);
}

/** A space parts two sides only if they are in two scripts, one is a number, or each is one word. */
function trialCutter(separator: string, lines: readonly string[]): (line: string) => string[] {
  if (separator !== ' ') return cutterFor(separator);
  const atNumber = numberCutter(lines);
  return (line) => {
    const sides = atScriptChange(line) ?? atNumber?.(line) ?? line.trim().split(/\s+/, 3);
    return sides.length === 2 && !/^\s*\([^()]*\)\s*$/.test(sides[1] ?? '') ? sides : [line];
  };
}

/** How unlike ordinary writing the mark is, by the spaces around it. */
function weightOf(separator: string, rows: readonly string[][], evenness: number): number {
  if (separator === '\t') return 2;
  if (separator === SPACES) return 0.75;
  if (separator === QUESTION) return 0.92;
  if (separator === LABEL) return ORDINARY - 0.1;
  if (separator === BRACKETS || /^ ?(\.|_{3,}) ?$/.test(separator)) return ORDINARY - 0.07;
  const mark = separator.trim();
  if (!mark || PROSE.test(mark) || isInWords(separator)) return ORDINARY;
  const spaces = rows.map((row) =>
    row
      .slice(1)
      .map((cell, at) => Number(/\s/.test(row[at]?.at(-1) ?? '')) + Number(/^\s/.test(cell))),
  );
  const isAlways = (count: number): boolean =>
    shareOf(spaces, (each) => each.includes(count)) > 0.5;
  if (isAlways(2)) return mark === '/' ? 0.7 : 1;
  // A spreadsheet has as many on every line.
  if (isTabular(mark) && isAlways(0))
    return evenness > 0.9 && (rows[0]?.length ?? 0) > 3 ? 1.2 : 0.8;
  if (mark === ',') return ORDINARY;
  return mark === ';' || isInWords(mark) ? 0.7 : isAlways(1) ? 0.95 : 0.8;
}

/** It closes the brackets that it opens. */
function isClosed(cell: string): boolean {
  const count = (signs: RegExp): number => cell.split(signs).length;
  return count(/[([（]/) === count(/[)\]）]/) || /^\w{1,4}\)/.test(cell);
}

/** No word has a piece of a longer separator left beside a cut. */
function isCleanlyCut(cells: readonly string[]): boolean {
  return cells.every(
    (cell, at) =>
      !/[\p{L}\p{N}]/u.test(cell) ||
      !(
        (at && /^([=>:;,|]|[-–—] )/.test(cell)) ||
        (at < cells.length - 1 && /[=<:;,|，；：،]$|\s[-–—]$/.test(cell))
      ),
  );
}

/** Whether each column is written in the same scripts all the way down, and better in one. */
function likenessOf(columns: readonly string[][]): number {
  const marks = columns.map((cells) => {
    const scripts = cells.map(scriptsIn);
    return commonest(scripts.map(String)).share + shareOf(scripts, ({ length }) => length < 2);
  });
  return 0.6 + (0.2 * marks.reduce((sum, mark) => sum + mark, 0)) / (marks.length || 1);
}
