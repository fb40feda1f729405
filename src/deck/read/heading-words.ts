// What the words of a header say about their columns. The words are model-translated.
import { withoutAccents } from '../../common/accents.js';
import { COLUMN_LANGUAGES } from '../languages.js';

/**
 * Of a heading's words, the role that comes first here counts, so that "German example" is an example.
 * Prompts and answers are kept apart, because "word / Wort" is a pair and "word / translation" a header.
 */
const WORDS = {
  other: `id no nr nº n° num number nummer numero index rank lp # 番号 序号 номер № stt type pos speech class
    wortart gender genus genre genero article artikel plural level niveau nivel tag tags date score count
    frequency difficulty page seite image picture audio sound url link synonym antonym 品詞 词性`,
  note: `example sentence usage context note notes remark comment hint beispiel beispielsatz satz notiz
    bemerkung ejemplo nota exemple remarque exemplo esempio voorbeeld exempel przykład příklad örnek
    пример приклад 例文 例句 例 備考 备注 예문 مثال`,
  also: 'also alternative alternatives',
  section: `section unit lesson chapter topic theme category deck week lektion kapitel thema kategorie
    unidad lección tema categoría unité leçon chapitre catégorie lezione lekcja dział урок тема 課 课 单元`,
  reading: `pronunciation reading transcription transliteration romanization romanisation phonetic ipa
    pinyin jyutping romaji furigana kana hiragana aussprache lautschrift umschrift pronunciación
    prononciation pronuncia wymowa транскрипция чтение произношение 読み 読み方 よみ ふりがな 発音 拼音 音标
    读音 假名 발음`,
  answer: `definition def meaning translation translated gloss back answer response target match solution
    description explanation capital symbol bedeutung übersetzung antwort rückseite erklärung lösung
    definición significado traducción respuesta reverso traduction réponse signification sens verso
    definição tradução resposta traduzione significato risposta definizione vertaling betekenis antwoord
    översättning betydelse svar oversættelse oversettelse betydning käännös merkitys tłumaczenie znaczenie
    definicja odpowiedź překlad význam fordítás jelentés traducere anlam anlamı çeviri cevap arti
    terjemahan nghĩa перевод значение определение ответ переклад значення превод μετάφραση σημασία 意味 訳
    和訳 定義 答え 裏 释义 釋義 意思 含义 翻译 翻譯 答案 背面 뜻 의미 번역 المعنى الترجمة التعريف الجواب معنی ترجمه
    תרגום פירוש अर्थ ความหมาย`,
  prompt: `term word vocabulary vocab phrase expression idiom front question prompt source original item
    name concept country state element verb noun adjective infinitive kanji hanzi character simplified
    traditional begriff wort vokabel frage vorderseite término palabra pregunta anverso verbo terme mot
    recto verbe termo palavra pergunta frente parola termine domanda woord vraag ord fråga sana słowo
    słówko pytanie slovo szó cuvânt kelime soru kata từ слово термин вопрос фраза дума λέξη 単語 用語 語彙
    漢字 問題 表 单词 單字 單詞 词语 词汇 生词 汉字 问题 正面 단어 어휘 الكلمة المصطلح السؤال کلمه واژه מילה शब्द คำศัพท์`,
};

export type Role = keyof typeof WORDS;

/** These say nothing, but don't make a heading a phrase to learn. */
const FILLERS = 'in of en auf de the part right text side language na по на';

/** The forms of a word head columns, but don't say which of them are the sides. */
const FORMS =
  /^(?:(?:simple |past |present )?(?:past|present|participle|perfect)(?: simple| tense)?|preterite?|singular|comparative|superlative|infinitivo?|prateritum|perfekt|partizip(?: ii)?)$/;

export interface Heading {
  /** With none, it only names a language or a form. */
  readonly role?: Role | undefined;
  readonly lang?: string | undefined;
}

const plain = (text: string): string => withoutAccents(text.toLowerCase());
const wordsIn = (list: string): string[] => plain(list).split(/\s+/);

const roles = new Map(
  Object.entries(WORDS)
    .flatMap(([role, list]) => wordsIn(list).map((word) => [word, role as Role] as const))
    .reverse(),
);
const fillers = wordsIn(FILLERS);
const codes = COLUMN_LANGUAGES.filter((code) => !code.includes('-'));

/** Names and short forms that `Intl` doesn't give. */
const OTHER_NAMES = `mandarin:zh 英文:en 汉语:zh 日文:ja 中国語:zh norwegian:nb norsk:nb farsi:fa tagalog:fil
  eng:en ger:de deu:de fre:fr fra:fr spa:es esp:es ita:it rus:ru pol:pl jp:ja jpn:ja cn:zh kr:ko kor:ko`;

let languages: Map<string, string> | undefined;

/** The code of a language, by its name in any of them. */
function languageNamed(name: string): string | undefined {
  languages ??= new Map([
    ...codes.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return codes.map((code) => [plain(names.of(code) ?? code), code] as const);
    }),
    ...wordsIn(OTHER_NAMES).map((entry) => entry.split(':') as [string, string]),
  ]);
  return languages.get(name) ?? codes.find((code) => code === name);
}

/** `undefined` unless all its words are those of a heading, since `I speak English` is a side. */
export function headingIn(cell: string): Heading | undefined {
  if (cell.length > 60) return undefined;
  const text = plain(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).trim();
  const [, side] =
    /^(?:side|column|col|card|tile|word|language|lang|field)[ _]?([a-b12])$/.exec(text) ?? [];
  if (side) return { role: /[a1]/.test(side) ? 'prompt' : 'answer' };
  if (FORMS.test(text)) return {};
  const whole = !roles.has(text) && languageNamed(text);
  if (whole) return { lang: whole };
  const all = text.split(/[\s:.,()/_*-]+|^#(?=.)/).filter((word) => /\D/.test(word));
  const words = all.filter((word) => !fillers.includes(word) || word === all.at(-1));
  const found = words.map((word) => roles.get(word) ?? roles.get(word.replace(/s$/, '')));
  const langs = words.map((word, at) => (found[at] ? undefined : languageNamed(word)));
  const isKnown = (word: string, at: number): boolean =>
    Boolean(found[at] ?? langs[at]) || fillers.includes(word);
  const role = (Object.keys(WORDS) as Role[]).find((each) => found.includes(each));
  const lang = langs.find(Boolean);
  return (role || lang) && words.every(isKnown) ? { role, lang } : undefined;
}
