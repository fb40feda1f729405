import type { LeftOut } from './reading.js';
import { separatorNamed } from './separators.js';

/** What Excel's `sep=` line and Anki's `#key:value` lines say about the rest of a file. */
export interface Preamble {
  /** The file with those lines left empty, so that line numbers hold. */
  readonly lines: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly separator: string | undefined;
  readonly isAnki: boolean;
  readonly isHtml: boolean | undefined;
  /** Columns of tags, decks and the like, counted from 0. */
  readonly ignoredColumns: readonly number[];
}

const setting =
  /^(?:"?sep=(.)"?[,;\t]*|#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*))$/i;

export function readPreamble(source: readonly string[]): Preamble {
  const leftOut: LeftOut[] = [];
  const anki = new Map<string, string>();
  let separator: string | undefined;
  let isTop = true;
  const lines = source.map((text, index) => {
    const [isSetting, excel, key, value = ''] = (isTop && setting.exec(text)) || [];
    // A list copied from a chat comes between code fences.
    if (!isSetting && !/^```\w*\s*$/.test(text)) {
      isTop &&= !text.trim();
      return text;
    }
    if (key) anki.set(key.toLowerCase(), value.trim() || value);
    separator ??= excel;
    const reason = isSetting ? 'it is a setting of the file' : 'it is a code fence';
    leftOut.push({ line: index + 1, text, reason });
    return '';
  });
  const html = anki.get('html');
  return {
    lines,
    leftOut,
    separator: separator ?? (separatorNamed(anki.get('separator') ?? '') || undefined),
    isAnki: anki.size > 0,
    isHtml: html ? /^true/i.test(html) : undefined,
    ignoredColumns: [...anki]
      .filter(([key]) => key.endsWith(' column'))
      .map(([, column]) => Number(column) - 1),
  };
}
