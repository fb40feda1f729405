import { languageName } from '../../deck/languages.js';
import type { Options } from './controls.js';

export function languageOptions(codes: readonly string[]): Options {
  return codes
    .map((code) => [code, languageName(code)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
}
