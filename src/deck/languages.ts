/** Those taught in schools, and pupils' home languages. An opened deck may bring any other. */
export const COLUMN_LANGUAGES = `af am ar bg bn ca cs cy da de el en en-GB en-US eo es es-MX et eu
  fa fi fil fr fr-CA ga gd gl grc gu he hi hr hu hy id is it ja ka kk ko ku la lt lv mi mk ms mt nb
  nl pa pl ps pt pt-BR pt-PT ro ru sk sl so sq sr sv sw ta te th tr uk ur vi yi yue zh zh-TW zu`.split(
  /\s+/,
);

export function languageName(code: string): string {
  try {
    return (
      new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' }).of(code) ??
      code
    );
  } catch {
    return code;
  }
}
