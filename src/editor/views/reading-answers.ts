import { type Deck, sidesOf } from '../../deck/deck.js';
import type { Choices } from '../../deck/read/index.js';
import { nameOf } from '../../deck/read/separators.js';
import { wordsOf } from '../../deck/sides.js';
import { create } from '../../dom/nodes.js';
import { counted } from './controls.js';

const SHOWN_PAIRS = 4;

function labelOf({ separator, columns, header }: Choices): string {
  if (columns) return `Columns ${columns.join(' and ')}`;
  if (header !== undefined) return header ? 'It is a header' : 'It is a pair';
  return separator === '\n' ? 'A line for each side' : `Split at ${nameOf(separator ?? '')}`;
}

/** A short quotation, such as the separator “ = ”, stays on one line. */
export function showQuestion(box: Element, message: string): void {
  if (box.textContent === message) return;
  const parts = message.split(/(“[^“”]{1,12}”)/);
  box.replaceChildren(...parts.map((part, at) => (at % 2 ? create('span', {}, part) : part)));
}

/** The readings that a question offers, each as the top of its table, with a button that picks it. */
export function drawAnswers(
  answers: readonly { choices: Choices; deck: Deck }[],
  pick: (choices: Choices) => void,
): Node[] {
  return answers.map(({ choices, deck: { pairs } }) => {
    const isOnly = answers.length === 1;
    const picker = create(
      'button',
      { type: 'button' },
      isOnly ? 'It is right as shown' : labelOf(choices),
    );
    picker.addEventListener('click', () => pick(choices));
    if (isOnly) return picker;
    const rows = pairs
      .slice(0, SHOWN_PAIRS)
      .map((pair) =>
        create(
          'tr',
          {},
          ...sidesOf(pair).map((side) => create('td', { dir: 'auto' }, wordsOf(side))),
        ),
      );
    const table = create(
      'table',
      {},
      create('caption', {}, counted(pairs.length, 'pair')),
      ...rows,
    );
    return create('div', { class: 'answer' }, table, picker);
  });
}
