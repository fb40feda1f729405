import { decodeHTML } from 'entities/decode';

const separatorNames: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|' };

/** What Excel's `sep=` line and Anki's `#key:value` lines say about the rest of a file. */
export interface Preamble {
  /** The file with those lines left empty, so that line numbers hold. */
  readonly text: string;
  readonly separator: string | undefined;
  /** Columns of tags, decks and the like, counted from 0. */
  readonly ignoredColumns: readonly number[];
  readonly isHtml: boolean;
}

export function readPreamble(source: string): Preamble {
  const directive =
    /^(?:"?sep=(.)"?|#(separator|html|tags|columns|deck|notetype|\w+ column):(.*))$/i;
  const lines = source.replace(/^\ufeff/, '').split(/\r{0,2}\n|[\r\u0085\u2028]/);
  const ignoredColumns: number[] = [];
  let separator: string | undefined;
  let isHtml = false;
  for (const [index, line] of lines.entries()) {
    const [whole, excel, key = '', value = ''] = directive.exec(line) ?? [];
    if (!whole) break;
    lines[index] = '';
    if (excel) separator = excel;
    if (key === 'separator') separator = separatorNames[value.toLowerCase()] ?? value;
    if (key === 'html') isHtml = value === 'true';
    if (key.endsWith(' column')) ignoredColumns.push(Number(value) - 1);
  }
  // A list copied from a chat comes between code fences.
  return { text: lines.join('\n').replace(/^```\w*$/gm, ''), separator, ignoredColumns, isHtml };
}

/** The words of an Anki field, without its formatting or sounds. */
export function wordsOfHtml(html: string): string {
  const text = html
    .replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, '');
  return decodeHTML(text);
}
