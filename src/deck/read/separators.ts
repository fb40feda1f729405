import Papa from 'papaparse';

const byName = new Map(
  Object.entries({
    tab: '\t',
    comma: ',',
    semicolon: ';',
    colon: ':',
    pipe: '|',
    space: ' ',
    spaces: '  ',
    newline: '\n',
  }),
);

/** The separator that a word such as `tab` stands for, or else the text itself. */
export function separatorNamed(text: string): string {
  return byName.get(text.toLowerCase()) ?? text;
}

export function nameOf(separator: string): string {
  return [...byName].find(([, each]) => each === separator)?.[0] ?? `“${separator}”`;
}

const dividers = [' - ', ' – ', ' — ', ' = ', ' -> ', ' => ', ' → ', '|', ';', ','];
/** These are as often a part of a side, so they count only when no divider fits. */
const punctuation = [':', '：', '=', '#', '，', '；', '،', '  '];
const candidates = ['\t', ...dividers, ...punctuation];

const SAMPLE_LINES = 200;
const quotedCell = /(^|[\t,;|]) *((?:"[^"]*")+)(?= *(?:$|[\t,;|]))/gm;

/** An empty row of a spreadsheet has only separators. */
export const holdsSomething = (line: string): boolean => /[^\s,;"]/.test(line);

const splits = (line: string, separator: string): boolean =>
  line.split(separator).filter((cell) => cell.trim()).length > 1;

/** Whether a line could be a pair with some separator. */
export function couldSplit(line: string): boolean {
  return candidates.some((separator) => splits(line, separator));
}

/** The likeliest separator, and a rival that fits as well. With none, the lines have no columns. */
export function proposeSeparator(text: string): { separator?: string; rival?: string } {
  const lines = text
    .replace(quotedCell, (_, before: string, cell: string) => before + (cell === '""' ? '' : 'x'))
    .split('\n')
    .filter(holdsSomething)
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 4000));
  const fitting = fittingSeparators(lines);
  const [first] = fitting;
  if (!first) return {};

  // Papa Parse wants the separator on every line, so it is shown no titles.
  const sample = lines.filter((line) => fitting.every((each) => splits(line, each)));
  const { meta, errors } = Papa.parse(sample.join('\n'), { delimitersToGuess: fitting });
  const isGuessed = !errors.some(({ type }) => type === 'Delimiter');
  const separator = isGuessed && fitting.includes(meta.delimiter) ? meta.delimiter : first;
  const widths = (each: string): number =>
    new Set(sample.map((line) => line.split(each).length)).size;
  const rival = fitting.find((each) => each !== separator && widths(each) <= widths(separator));
  return rival ? { separator, rival } : { separator };
}

/** Of the surest kind that splits most of the lines, those that split the most. */
function fittingSeparators(lines: readonly string[]): string[] {
  const counts = new Map(
    candidates.map((each) => [each, lines.filter((line) => splits(line, each)).length]),
  );
  const countOf = (separator: string): number => counts.get(separator) ?? 0;
  const most = Math.max(...counts.values());
  if (!most) return [];
  if (2 * countOf('\t') >= most) return ['\t'];
  const isFrequent = (each: string): boolean =>
    3 * lines.filter((line) => line.includes(each)).length >= lines.length;
  const common = candidates.filter((each) => 2 * countOf(each) > most && isFrequent(each));
  // The comma of "groß, riesig" has a space after it, and a spreadsheet's has none.
  const isProse = (each: string): boolean =>
    /^[,;]$/.test(each) &&
    2 * lines.filter((line) => splits(line.replaceAll(`${each} `, ' '), each)).length <=
      countOf(each);
  const sure = common.filter((each) => dividers.includes(each) && !isProse(each));
  const pool = sure.length ? sure : common;
  const best = Math.max(...pool.map(countOf));
  return pool.filter((each) => countOf(each) === best);
}
