// Writing systems, by which sides in two languages are told apart.

const names =
  'Latn Cyrl Grek Arab Hebr Hang Thai Deva Beng Taml Telu Gujr Guru Armn Geor Ethi Khmr'.split(' ');

const patterns = [
  ...names.map((name) => [name, new RegExp(`\\p{sc=${name}}`, 'u')] as const),
  // Japanese mixes these in one word.
  ['Han', /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u] as const,
];

/** All that the text's letters are written in. */
export function scriptsIn(text: string): string[] {
  return patterns.filter(([, pattern]) => pattern.test(text)).map(([name]) => name);
}

/** That of the first letter. */
export function scriptOf(text: string): string | undefined {
  return scriptsIn(/\p{L}/u.exec(text)?.[0] ?? '')[0];
}

/** Where the first part in another script than the first one's is, or −1. */
export function scriptChangeIn(parts: readonly string[]): number {
  const first = parts.map(scriptOf).find(Boolean);
  return parts.findIndex((part) => (scriptOf(part) ?? first) !== first);
}

/** A line's two halves, if it goes from one script to another. Signs before the second go with it. */
export function atScriptChange(line: string): [string, string] | undefined {
  const first = scriptOf(line);
  const other = patterns.flatMap(([name, pattern]) => (name === first ? [] : line.search(pattern)));
  const at = Math.min(...other.filter((index) => index >= 0));
  if (!first || at === Infinity) return undefined;
  const signs = /\s[^\s\p{L}]{1,9}$|[\p{Ps}\p{Pi}]$/u.exec(line.slice(0, at).slice(-10))?.[0] ?? '';
  return [line.slice(0, at - signs.length), line.slice(at - signs.length)];
}
