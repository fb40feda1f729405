// Tables as a spreadsheet opens them, with every text still a text.

export type Field = string | number | null;

/** Without it, Excel doesn't read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** The start of a formula, an error value or an escape; a number, date or time; a truth value. */
const NOT_TEXT = /^\s*[=+\-@#']|^[\t\r]|^\P{L}*\p{N}|^(true|false)$/iu;

/** A spreadsheet knows a month by its first three letters, in English and in its own language. */
function monthsIn(locale: string | undefined): string[] {
  return ['en', locale].flatMap((each) => {
    const { format } = new Intl.DateTimeFormat(each, { month: 'long', calendar: 'gregory' });
    return Array.from({ length: 12 }, (_, month) => startOf(format(new Date(2000, month, 15))));
  });
}

const startOf = (word: string): string => word.slice(0, 3).toLowerCase();

/**
 * `locale` is that of the computer which will open the file. Where decimals take a comma, Excel
 * expects semicolons. A text that it would calculate or convert gets an apostrophe in front.
 */
export function csvOf(rows: readonly (readonly Field[])[], locale?: string): string {
  const separator = (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
  const months = monthsIn(locale);
  const isDate = (text: string): boolean =>
    /^\p{L}+[\s./-]*\d/u.test(text) && months.includes(startOf(text));

  function written(cell: Field): string {
    if (typeof cell !== 'string') return String(cell ?? '');
    const plain = cell.normalize('NFKC').replace(/\p{DI}/gu, '');
    const mark = NOT_TEXT.test(plain) || isDate(plain) ? "'" : '';
    return `"${mark}${cell.replaceAll('"', '""')}"`;
  }

  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const lines = rows.map((row) =>
    Array.from({ length: width }, (_, column) => written(row[column] ?? null)).join(separator),
  );
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}
