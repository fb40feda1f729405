import { looksOf } from '../../deck/lookalikes.js';
import { type DraftSide, isBlank, isFilled, isFinished, type Row } from './draft.js';

const MAX_NAMED_TWINS = 3;
const names = new Intl.ListFormat('en-GB');

/** Kept for each cell, since a picture's appearance is as long as the picture. */
const appearances = new WeakMap<DraftSide, string>();

function appearanceOfCell(cell: DraftSide): string {
  const appearance = appearances.get(cell) ?? looksOf(cell);
  appearances.set(cell, appearance);
  return appearance;
}

function sharing(cell: DraftSide, holders: readonly number[], own: number): string {
  const others = holders.slice(0, MAX_NAMED_TWINS + 1).filter((number) => number !== own);
  const named = others.slice(0, MAX_NAMED_TWINS).map(String);
  if (holders.length - 1 > named.length) named.push(`${holders.length - 1 - named.length} more`);
  const side = cell.image ? 'This picture' : cell.text ? `“${cell.text.trim()}”` : 'This sound';
  const pairs = `${named.length > 1 ? 'pairs' : 'pair'} ${names.format(named)}`;
  return `${side} is also in ${pairs}, so they come in different rounds.`;
}

function undescribed({ text, image, audio, alt }: DraftSide): string[] {
  // The H5P reader calls a picture with no description "Card 2", which tells a pupil nothing.
  if (text?.trim() || alt?.replace(/^Card \d+$/, '').trim()) return [];
  if (image) return ['Describe the picture, for pupils who can’t see it.'];
  return audio ? ['Describe the sound, for pupils who can’t hear it.'] : [];
}

/** What to say beside each row. The row being typed in isn't yet told that it is unfinished. */
export function warningsOf(rows: readonly Row[], typingId?: number): string[][] {
  const holders = new Map<string, number[]>();
  rows.forEach(({ cells }, index) => {
    for (const appearance of new Set(cells.filter(isFilled).map(appearanceOfCell))) {
      if (!holders.get(appearance)?.push(index + 1)) holders.set(appearance, [index + 1]);
    }
  });
  return rows.map((row, index) => {
    const warnings = row.cells.filter(isFilled).flatMap((cell) => {
      const numbers = holders.get(appearanceOfCell(cell)) ?? [];
      return [
        ...(numbers.length > 1 ? [sharing(cell, numbers, index + 1)] : []),
        ...undescribed(cell),
      ];
    });
    if (!isBlank(row) && !isFinished(row) && row.id !== typingId)
      warnings.unshift('One side is empty, so this pair is left out.');
    return [...new Set(warnings)];
  });
}
