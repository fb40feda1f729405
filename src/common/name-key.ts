/**
 * Names that differ only in case, width or invisible characters are one name, on a page and on the
 * server. Turkish `İ` is a capital `i`, and dotless `ı` is another letter.
 */
export function nameKeyOf(name: string): string {
  return (
    name
      .normalize('NFKC')
      .replace(/[\p{DI}\u2800]/gu, '')
      // By way of capitals, `ß` becomes `ss`.
      .replace(/[^ı]+/g, (run) => run.toUpperCase().toLowerCase())
      .replaceAll('i\u0307', 'i')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

export const isSameName = (a: string, b: string): boolean => nameKeyOf(a) === nameKeyOf(b);
