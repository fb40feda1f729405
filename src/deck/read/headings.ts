const words = (list: string): Set<string> => new Set(list.split(/,\s*/));

// Kept apart by role, because "word / Wort" is a pair and "word / translation" is a header.
const prompts = words(`term, word, words, vocabulary, phrase, front, question, prompt, source, item,
  name, country, state, element, begriff, wort, vokabel, frage, vorderseite, término, palabra,
  pregunta, anverso, terme, mot, recto, termo, palavra, pergunta, frente, 単語, 用語, 問題, 表, 单词, 词语,
  问题, 正面, الكلمة, المصطلح, السؤال`);
const answers = words(`definition, meaning, translation, back, answer, response, target, match,
  description, capital, symbol, bedeutung, übersetzung, antwort, rückseite, definición,
  significado, traducción, respuesta, reverso, définition, traduction, réponse, verso, definição,
  tradução, resposta, 意味, 訳, 定義, 答え, 裏, 释义, 意思, 翻译, 答案, 背面, المعنى, الترجمة, التعريف, الجواب`);
const tellingAnswers = words('definition, translation, meaning');
const MAX_HEADINGS = 12;

const languageCodes =
  `ar cs cy da de el en es fi fr ga he hi hu id it ja ko la nl no pl pt ro ru sv th
  tr uk vi zh`.split(/\s+/);
const namingLanguages = ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];

let languagesByName: Map<string | undefined, string> | undefined;

/** The code of the language that a heading such as "German" or "Deutsch" names. */
function languageNamed(heading: string): string | undefined {
  // Reversed, so that the first code to claim a name keeps it.
  languagesByName ??= new Map(
    languageCodes
      .toReversed()
      .flatMap((code) =>
        [code, ...namingLanguages].map((locale) => [
          new Intl.DisplayNames(locale, { type: 'language' }).of(code)?.toLowerCase(),
          code,
        ]),
      ),
  );
  return languagesByName.get(heading);
}

function wordsOf(cell: string): string[] {
  const all = cell
    .toLowerCase()
    .split(/[\s:()/_*]+/)
    .filter(Boolean);
  // A longer text is a phrase to learn.
  return all.length > 3 ? [] : all;
}

function hasAny(cellWords: string[], known: Set<string>): boolean {
  return cellWords.some((word) => known.has(word) || known.has(word.replace(/s$/, '')));
}

const namesLanguage = (cell: string): boolean => wordsOf(cell).some(languageNamed);

export function isIdHeading(cell: string): boolean {
  return /^(id|#|no|nr|n[°º]|num|number|nummer|index|番号|序号)\.?$/i.test(cell);
}

export interface Headings {
  /** The columns of the two sides, counted from 0. */
  readonly columns: [number, number];
  /** No list would pair these words up, as it might "front / back". */
  readonly isSure: boolean;
  /** More than two columns are named for languages. */
  readonly hasMoreLanguages: boolean;
}

/** What a row says, if it reads as the titles of its columns. */
export function headingsIn(cells: readonly string[]): Headings | undefined {
  const filled = cells.flatMap((cell, column) => (cell ? column : [])).slice(0, MAX_HEADINGS);
  for (const first of filled) {
    for (const second of filled.filter((column) => column > first)) {
      const [a = '', b = ''] = [cells[first], cells[second]];
      if (!areHeadings(a, b) && !(isTelling(a) && areHeadings(b, a))) continue;
      return {
        columns: [first, second],
        isSure: isTelling(a) || isTelling(b),
        hasMoreLanguages: cells.filter((cell) => languageNamed(cell.toLowerCase())).length > 2,
      };
    }
  }
  return undefined;
}

function isTelling(cell: string): boolean {
  return namesLanguage(cell) || hasAny(wordsOf(cell), tellingAnswers);
}

function areHeadings(left: string, right: string): boolean {
  const [a, b] = [wordsOf(left), wordsOf(right)];
  const [first, second] = [a, b].map((each) => each.map(languageNamed).find(Boolean));
  if (first && first === second) return false;
  if (/^(side|column|card|tile|word) ?[a1],\1 ?[b2]$/.test(`${a.join(' ')},${b.join(' ')}`))
    return true;
  return Boolean((first || hasAny(a, prompts)) && (second || hasAny(b, answers)));
}
