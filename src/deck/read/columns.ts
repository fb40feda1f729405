// Which columns are the two sides, by their headings and by what they hold.
import { headingIn, type Role } from './heading-words.js';
import { areCounted } from './numbers.js';
import { askAbout, type Choices, type Question, type SourceRow } from './reading.js';
import { scriptOf } from './scripts.js';
import { commonest, sampleOf, shareOf, varietyOf } from './tally.js';

/** What a format says of its columns. */
export interface ColumnTraits {
  /** Counted from 0. */
  readonly roles?: ReadonlyMap<number, Role>;
  /** The format puts the sides first, so further columns raise no question. */
  readonly areSidesFirst?: boolean;
}

export interface Column {
  /** Counted from 0. */
  readonly at: number;
  readonly role: Role | undefined;
  readonly lang: string | undefined;
  /** A sample of the cells that hold something. */
  readonly cells: readonly string[];
}

export interface Plan {
  readonly sides: readonly [Column, Column];
  readonly others: readonly Column[];
  readonly question?: Question | undefined;
}

const isSide = ({ role = 'prompt' }: Column): boolean => role === 'prompt' || role === 'answer';
const scriptOfColumn = ({ cells }: Column): string | undefined =>
  commonest(cells.map(scriptOf)).value;

const DATA =
  /^[^\p{L}]*$|^https?:|^[\w./-]+\.(mp3|wav|ogg|jpe?g|png|gif|webp)$|^(?!.*\p{L}{3})[^\s\d]*\d[^\s\d]*\d/iu;
const PHONETIC = /[ˈˌːəɪʊʃʒθðŋɔɑɛʌɜ]|^[[/].*[\]/]$/;
const TONES = /[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]|^([a-zü:]+[1-5] ?)+$/i;
const KANA = /^[^\p{sc=Han}\p{sc=Latn}]*[\p{sc=Hira}\p{sc=Kana}][^\p{sc=Han}]*$/u;

/** What a column with no known heading is, where its cells show it. */
function roleByCells(at: number, rows: readonly SourceRow[]): Role | undefined {
  const filled = rows.filter(({ cells }) => cells[at]);
  const cells = filled.map((row) => row.cells[at] ?? '');
  const mostly = (pattern: RegExp): boolean => shareOf(cells, (cell) => pattern.test(cell)) > 0.6;
  const hasBeside = (pattern: RegExp): boolean =>
    shareOf(filled, (row) => row.cells.some((cell, other) => other !== at && pattern.test(cell))) >
    0.4;
  const repeatsWord = ({ cells: row }: SourceRow): boolean =>
    row.slice(0, at).some((word) => {
      const [cell = '', stem = ''] = [row[at], word.split(' ').at(-1)].map((each) =>
        each?.toLowerCase(),
      );
      return /\p{L}/u.test(stem) && cell.length > word.length + 6 && cell.includes(stem);
    });
  if (mostly(DATA) || cells.length <= rows.length / 2) return 'other';
  if (varietyOf(cells) < (cells.length > 30 ? 0.35 : 0.55)) return 'other';
  if (mostly(PHONETIC) || ((mostly(TONES) || mostly(KANA)) && hasBeside(/\p{sc=Han}/u)))
    return 'reading';
  return at > 1 && shareOf(filled, repeatsWord) > 0.6 ? 'note' : undefined;
}

function columnsOf(
  header: SourceRow | undefined,
  body: readonly SourceRow[],
  { roles }: ColumnTraits,
): Column[] {
  const rows = sampleOf(body);
  const used = new Set(body.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  return [...used]
    .sort((a, b) => a - b)
    .map((at) => {
      const heading = headingIn(header?.cells[at] ?? '');
      const role = roles?.get(at) ?? (heading ? heading.role : roleByCells(at, rows));
      return { at, role, lang: heading?.lang, cells: rows.flatMap(({ cells }) => cells[at] || []) };
    });
}

/** The columns that could be sides, in the order in which they are taken. */
function ranked(columns: readonly Column[], { roles }: ColumnTraits): Column[] {
  const open = columns.filter(({ at }) => !roles?.has(at));
  const words = open.filter(isSide);
  const [first, ...rest] = words.filter(({ role, lang }) => role ?? lang);
  const answer = rest.find(({ role }) => role === 'answer');
  // "Simplified, Traditional, English" has two prompts.
  const second = answer ?? rest.find(({ role, lang }) => lang && !role) ?? rest[0];
  // With too few words, a side may be numbers or a pronunciation, but hardly the count of the rows.
  const spare = open
    .filter((column) => !isSide(column))
    .map((column) => ({
      column,
      merit: varietyOf(column.cells) * column.cells.length * (isCount(column) ? 0.4 : 1),
    }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ column }) => column);
  return [...new Set([first, second, ...words, ...spare])].filter((column) => column !== undefined);
}

const isCount = ({ cells }: Column): boolean =>
  areCounted(cells.map((cell) => Number.parseInt(cell, 10)));

/** Years, sums and the like are to be learnt, unlike numbers that count the rows or repeat. */
function holdsFacts(column: Column, header: SourceRow | undefined): boolean {
  const { at, cells } = column;
  const heading = header?.cells[at];
  const isUnknown = heading && !headingIn(heading) && Number.parseInt(cells[0] ?? '', 10) > 1;
  return (
    (header ? Boolean(heading) : at === 0) &&
    shareOf(cells, (cell) => /^[^\p{L}]*\d[^\p{L}]*(BCE?|AD|CE)?$/u.test(cell.slice(0, 40))) >
      0.6 &&
    varietyOf(cells) > 0.7 &&
    (Boolean(isUnknown) || !isCount(column))
  );
}

function askAboutNumbers(row: SourceRow, numbers: Column, left: Column, right: Column): Question {
  const rest = `has numbers in column ${numbers.at + 1} that may be a side. Choose the two columns to use.`;
  return askAbout(row, rest, [
    answerOf(left, right),
    answerOf(numbers, left),
    answerOf(numbers, right),
  ]);
}

const answerOf = ({ at: one }: Column, { at: other }: Column): Choices => ({
  columns: [Math.min(one, other) + 1, Math.max(one, other) + 1],
});

export function planColumns(
  header: SourceRow | undefined,
  body: readonly SourceRow[],
  chosen: Choices['columns'],
  traits: ColumnTraits,
): Plan {
  const columns = columnsOf(header, body, traits);
  const columnAt = (at: number): Column =>
    columns.find((column) => column.at === at) ?? {
      at,
      role: undefined,
      lang: undefined,
      cells: [],
    };
  const planOf = (first: Column, second: Column, question?: Question): Plan => ({
    sides: [first, second],
    others: columns.filter(({ at }) => at !== first.at && at !== second.at),
    question,
  });
  if (chosen) return planOf(columnAt(chosen[0] - 1), columnAt(chosen[1] - 1));

  const [first = columnAt(0), second = columnAt(first.at + 1), ...rest] = ranked(columns, traits);
  const [left, right] = first.at < second.at ? [first, second] : [second, first];
  const rivals = rest.filter(isSide);
  const hasMoreLanguages =
    [first, second, ...rivals].filter(({ lang, role }) => lang && !role).length > 2;
  const isSettled = header ? !hasMoreLanguages : traits.areSidesFirst;
  const [row] = header ? [header] : body.filter(({ cells }) => cells[rivals[0]?.at ?? 0]);
  const areNamed = [left, right].every((each) => isSide(each) && (each.role ?? each.lang));
  const numbers = rest.find((column) => !isSide(column) && holdsFacts(column, header));
  const top = header ?? body[0];
  if (numbers && top && !areNamed && !traits.areSidesFirst && (header || !rivals.length))
    return planOf(left, right, askAboutNumbers(top, numbers, left, right));
  if (!rivals.length || isSettled || !row) return planOf(left, right);

  const foreign = [right, ...rivals].filter(
    (each) => scriptOfColumn(each) !== scriptOfColumn(left),
  );
  if (!header && foreign[0] && foreign.length === 1) return planOf(left, foreign[0]);
  const [third = right] = rivals;
  const answers = [answerOf(left, right), answerOf(left, third), answerOf(right, third)];
  const cause = header
    ? 'names more than two languages'
    : `has ${row.cells.findLastIndex(Boolean) + 1} columns`;
  return planOf(left, right, askAbout(row, `${cause}. Choose the two columns to use.`, answers));
}
