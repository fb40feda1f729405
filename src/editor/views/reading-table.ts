import { sidesOf } from '../../deck/deck.js';
import { languageName } from '../../deck/languages.js';
import type { LeftOut, Reading, Row } from '../../deck/read/index.js';
import { partsOf, wordsOf } from '../../deck/sides.js';
import { create } from '../../dom/nodes.js';
import { counted } from './controls.js';
import { widthOf } from './reading-choices.js';

const PAGE = 200;
const MAX_COLUMNS = 30;
const MAX_LETTERS = 200;

const short = (text: string): string =>
  text.length > MAX_LETTERS ? `${text.slice(0, MAX_LETTERS)}…` : text;

/** Fills `list` a page at a time, and gives the button for more. */
function paged<Item>(list: Element, items: readonly Item[], draw: (item: Item) => Node): Node {
  const more = create('button', { type: 'button' });
  const addPage = (): void => {
    const start = list.childElementCount;
    list.append(...items.slice(start, start + PAGE).map(draw));
    more.hidden = list.childElementCount >= items.length;
    more.textContent = `Show more of the ${counted(items.length, 'line')}`;
  };
  more.addEventListener('click', addPage);
  addPage();
  return more;
}

const scrolling = (label: string, ...children: Node[]): HTMLElement =>
  create('div', { class: 'lines', role: 'group', 'aria-label': label, tabindex: 0 }, ...children);

function drawLeftOut(leftOut: readonly LeftOut[]): Node[] {
  if (!leftOut.length) return [];
  const list = create('ul');
  const more = paged(list, leftOut, ({ line, text, reason }) =>
    create('li', {}, `Line ${line}, `, create('q', { dir: 'auto' }, short(text)), `: ${reason}.`),
  );
  return [
    create('h3', {}, `${counted(leftOut.length, 'line')} left out`),
    scrolling('Left out', list, more),
  ];
}

function drawTable(reading: Reading): Node[] {
  const { deck, leftOut, question, columns = [1, 2] } = reading;
  // A lesson that is opened again has pairs, but never had lines.
  const rows: readonly Row[] = reading.table.length
    ? reading.table
    : (deck?.pairs ?? []).map((pair, index) => ({
        line: index + 1,
        cells: sidesOf(pair).map(wordsOf),
      }));
  if (!rows.length) return [];
  const skipped = new Set(leftOut.map(({ line }) => line));
  const numbers = Array.from({ length: widthOf(reading) }, (_, index) => index + 1).filter(
    (number) => number <= MAX_COLUMNS || columns.includes(number),
  );
  const heads = numbers.map((number) => {
    const role = ['First side', 'Second side'][columns.indexOf(number)] ?? 'Not used';
    return create('th', { scope: 'col' }, numbers.length > 2 ? `${number}. ${role}` : role);
  });
  const body = create('tbody');
  const more = paged(body, rows, ({ line, cells }) =>
    create(
      'tr',
      { class: line === question?.line ? 'asked' : skipped.has(line) && 'skipped' },
      create('th', { scope: 'row' }, String(line)),
      ...numbers.map((number) =>
        create(
          'td',
          { dir: 'auto', class: !columns.includes(number) && 'unused' },
          short(cells[number - 1] ?? ''),
        ),
      ),
    ),
  );
  const head = create(
    'thead',
    {},
    create('tr', {}, create('th', { scope: 'col' }, 'Line'), ...heads),
  );
  const title = create(
    'h3',
    {},
    `${counted((reading.whole ?? deck)?.pairs.length ?? 0, 'pair')} found`,
  );
  return [title, scrolling('What was read', create('table', {}, head, body), more)];
}

/** What was assumed, what was left out, and what was read. */
export function drawReading(reading: Reading): Node[] {
  const { title, pairs = [] } = reading.deck ?? {};
  const langs = pairs[0] ? sidesOf(pairs[0]).flatMap((side) => partsOf(side).lang ?? []) : [];
  const notes = [
    ...reading.notes,
    ...(langs.length ? [`The words are in ${langs.map(languageName).join(' and ')}.`] : []),
    ...(title ? [`The title is “${title}”.`] : []),
  ].map((note) => create('p', { class: 'hint' }, note));
  return [...drawLeftOut(reading.leftOut), ...drawTable(reading), ...notes];
}
