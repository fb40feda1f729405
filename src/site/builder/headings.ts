const words = (list: string): Set<string> => new Set(list.split(/,\s*/));

// Kept apart by role, because "word / Wort" is a pair and "word / translation" is a header.
const prompts = words(`term, word, words, vocabulary, phrase, front, question, prompt, source, item,
  left, first, name, country, element, begriff, wort, vokabel, frage, vorderseite, término, palabra,
  pregunta, anverso, terme, mot, recto, termo, palavra, pergunta, frente, 単語, 用語, 問題, 表, 单词, 词语,
  问题, 正面, الكلمة, المصطلح, السؤال`);
const answers = words(`definition, meaning, translation, back, answer, response, target, match,
  right, second, description, capital, symbol, bedeutung, übersetzung, antwort, rückseite, definición,
  significado, traducción, respuesta, reverso, définition, traduction, réponse, verso, definição,
  tradução, resposta, 意味, 訳, 定義, 答え, 裏, 释义, 意思, 翻译, 答案, 背面, المعنى, الترجمة, التعريف, الجواب`);

const languageCodes =
  `ar cs cy da de el en es fi fr ga he hi hu id it ja ko la nl no pl pt ro ru sv th
  tr uk vi zh`.split(/\s+/);
const namingLanguages = ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];

/** The code of the language that a heading such as "German" or "Deutsch" names. */
function languageNamed(heading: string): string | undefined {
  return languageCodes.find((code) =>
    [code, ...namingLanguages].some(
      (locale) =>
        new Intl.DisplayNames(locale, { type: 'language' }).of(code)?.toLowerCase() === heading,
    ),
  );
}

/** Whether two cells read as the titles of their columns. */
export function isHeader(cells: readonly string[]): boolean {
  const [a = '', b = ''] = cells.map((cell) => cell.toLowerCase().replace(/:$/, ''));
  if (prompts.has(a) && answers.has(b)) return true;
  if (/^(side|column|card|tile|word)[ _]?[a1]$/.test(a)) return b.slice(0, -1) === a.slice(0, -1);
  const first = languageNamed(a) ?? (prompts.has(a) ? 'prompt' : undefined);
  const second = first && (languageNamed(b) ?? (answers.has(b) ? 'answer' : undefined));
  return Boolean(second) && first !== second;
}
