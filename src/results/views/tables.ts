// The report's tables, for the editor and the class.
import { range } from '../../common/numbers.js';
import { type DeckPair, sidesOf } from '../../deck/deck.js';
import type { Pair } from '../../deck/pairs.js';
import { partsOf, type Side, wordsOf } from '../../deck/sides.js';
import { numeral } from '../../dom/messages.js';
import { create } from '../../dom/nodes.js';
import { missedPairs, type PairTally, pairInWords } from '../missed.js';
import { isMissed, type Outcome } from '../score.js';

/** So many fit across a sheet of paper. */
const GRID_COLUMNS = 20;
/** A larger grid is drawn only when it is asked for. */
const CELLS_SHOWN_AT_ONCE = 4000;

export type Content = Node | string;

export function table(
  headings: readonly Content[],
  rows: readonly (readonly Content[])[],
): HTMLElement {
  const row = (tag: 'th' | 'td', cells: readonly Content[]): Node =>
    create('tr', {}, ...cells.map((cell) => create(tag, {}, cell)));
  const body = create('tbody', {}, ...rows.map((cells) => row('td', cells)));
  return create('table', {}, create('thead', {}, row('th', headings)), body);
}

function drawSide(side: Side): Node {
  const { text, image, alt = '', lang } = partsOf(side);
  const picture = image ? create('img', { src: image, alt, loading: 'lazy' }) : '';
  return create('bdi', { lang }, picture, text ?? (image ? '' : alt));
}

const drawPair = ([first, second]: Pair, ending = ''): Node =>
  create('div', {}, drawSide(first), ' – ', drawSide(second), ending);

/** None if nothing was missed. */
export function drawMissed(
  tally: readonly PairTally[],
  pairs: readonly DeckPair[],
  messages: Readonly<Record<'pair' | 'misses' | 'confusedWith', string>>,
): HTMLElement[] {
  const rows = missedPairs(tally, pairs).map(({ pair, misses, confusedWith }) => {
    const others = confusedWith.map(({ pair, count }) =>
      drawPair(pair, `\u00a0(${numeral(messages, count)})`),
    );
    return [drawPair(pair), numeral(messages, misses), create('div', {}, ...others)];
  });
  return rows.length ? [table([messages.pair, messages.misses, messages.confusedWith], rows)] : [];
}

const drawOutcome = (outcome: Outcome): Node =>
  isMissed(outcome)
    ? create('span', { class: 'missed' }, '✗')
    : create('span', {}, outcome === 'known' ? '✓' : '–');

/** Pupils by pairs. */
export function drawGrid(
  pupils: readonly { readonly label: string; readonly outcomes: readonly Outcome[] }[],
  pairs: readonly DeckPair[],
  messages: Readonly<Record<'grid' | 'pupil', string>>,
): HTMLElement {
  const box = create('div', { tabindex: 0, role: 'group', 'aria-label': messages.grid });
  const grid = create('details', { class: 'grid' }, create('summary', {}, messages.grid), box);
  function drawPart(part: number): HTMLElement {
    const [from, to] = [part * GRID_COLUMNS, (part + 1) * GRID_COLUMNS];
    const headings = pairs
      .slice(from, to)
      .map((pair) => create('span', { title: pairInWords(sidesOf(pair)) }, wordsOf(pair[0])));
    const rows = pupils.map(({ label, outcomes }) => [
      create('bdi', {}, label),
      ...outcomes.slice(from, to).map(drawOutcome),
    ]);
    return table([messages.pupil, ...headings], rows);
  }
  const fill = (): void => {
    if (grid.open && !box.firstChild)
      box.append(...range(Math.ceil(pairs.length / GRID_COLUMNS)).map(drawPart));
  };
  grid.addEventListener('toggle', fill);
  grid.open = pupils.length * pairs.length <= CELLS_SHOWN_AT_ONCE;
  fill();
  return grid;
}
