import type { Role } from './heading-words.js';
import { separatorNamed } from './separators.js';

/** What Excel's `sep=` line and Anki's `#key:value` lines say about the rest of a file. */
export interface Preamble {
  /** How many lines it takes. */
  readonly length: number;
  readonly separator: string | undefined;
  readonly isAnki: boolean;
  readonly isHtml: boolean | undefined;
  readonly title: string | undefined;
  /** The line that names the columns, counted from 1. */
  readonly headerLine: number | undefined;
  /** Columns of tags, decks and the like, counted from 0. */
  readonly roles: ReadonlyMap<number, Role>;
}

const EXCEL = /^"?sep=(.)"?[,;\t]*$/i;
const ANKI =
  /^# ?(separator|html|tags|columns|deck|notetype|if matches|(?:deck|tags|notetype|guid) column) ?:(.*)$/i;

export function readPreamble(lines: readonly string[]): Preamble {
  const end = lines.findIndex((line) => line.trim() && !line.startsWith('#') && !EXCEL.test(line));
  const top = lines.slice(0, end < 0 ? undefined : end);
  const anki = new Map<string, { value: string; line: number }>();
  let excel: string | undefined;
  let length = 0;
  for (const [index, text] of top.entries()) {
    const [, key, value = ''] = ANKI.exec(text) ?? [];
    if (key) anki.set(key.toLowerCase(), { value: value.trim() || value, line: index + 1 });
    excel ??= EXCEL.exec(text)?.[1];
    if (key || EXCEL.test(text)) length = index + 1;
  }
  const html = anki.get('html')?.value;
  const columns = [...anki].filter(([key]) => key.endsWith(' column'));
  return {
    length,
    separator: excel ?? (separatorNamed(anki.get('separator')?.value ?? '') || undefined),
    isAnki: anki.size > 0,
    isHtml: html ? /^true/i.test(html) : undefined,
    title: anki.get('deck')?.value,
    headerLine: anki.get('columns')?.line,
    roles: new Map(
      columns.map(([key, { value }]) => [
        Number(value) - 1,
        key === 'deck column' ? 'section' : 'other',
      ]),
    ),
  };
}
