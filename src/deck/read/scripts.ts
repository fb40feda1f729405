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
