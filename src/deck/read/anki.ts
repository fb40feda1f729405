// The fields of Anki's "Notes in Plain Text".
import { wordsOfHtml } from './html.js';
import type { SourceRow } from './reading.js';

/** Older exports don't say that they hold HTML. A list that only names tags has none of these. */
export function hasAnkiMarkup(text: string): boolean {
  return /\[sound:|<img src="|[\p{L}.](&nbsp;|<\/div>|<br ?\/?>\p{L})|\p{sc=Han}\[\p{sc=Hira}+\]/u.test(
    text,
  );
}

export const isCloze = (field: string): boolean => /\{\{c\d+::/.test(field);

export const hasMedia = (field: string): boolean => /\[sound:|<img\s/i.test(field);

/** Anki shows what is in brackets above the characters, back to a space that it doesn't show. */
function withoutReadings(field: string): string {
  const bare = field.replace(/(\p{scx=Han})\[[^[\]]*\]/gu, '$1');
  return bare === field ? field : bare.replace(/(\P{sc=Latn}) (?=\p{sc=Han})/gu, '$1');
}

export function ankiRow(row: SourceRow, isHtml: boolean): SourceRow {
  if (row.skip) return row;
  const cells = row.cells
    // In an export of cards, the back starts with the front.
    .map((field) => field.split(/<hr id="?answer"?>/).at(-1) ?? '')
    .map((field) => field.replace(/\[sound:[^[\]]*\]/g, ''))
    .map((field) => withoutReadings(isHtml ? wordsOfHtml(field) : field));
  const skip = row.cells.some(isCloze) ? 'it is a cloze note, which has no two sides' : undefined;
  return { ...row, cells, skip };
}
