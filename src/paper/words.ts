import { bestFile, directionOf } from '../common/language-tags.js';
import translations from './words.json' with { type: 'json' };

/** All but the English are model-translated. They go into markup and styles as they are. */
type Words = typeof translations.en;

const table: Readonly<Record<string, Words>> = translations;

export function wordsFor(lang = 'en'): Words & { readonly direction: 'ltr' | 'rtl' } {
  const code = bestFile(lang, Object.keys(table)) ?? 'en';
  return { ...(table[code] as Words), direction: directionOf(code) };
}
