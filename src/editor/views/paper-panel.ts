import { localeOf } from '../../common/language-tags.js';
import type { Deck } from '../../deck/deck.js';
import { cardsOf } from '../../paper/cards.js';
import type { Layout } from '../../paper/sheet.js';
import { VERSIONS, versionsOf } from '../../paper/versions.js';
import { wordListOf } from '../../paper/word-list.js';
import { element, type Options, setOptions } from './controls.js';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH'];

function menu(id: string, options: Options): HTMLSelectElement {
  const select = element('select', id);
  setOptions(select, options);
  return select;
}

/** `offer` makes the button with this id download a page. */
export function showPaper(
  offer: (id: string, ending: string, make: (deck: Deck) => string) => void,
): void {
  const size = menu('paper-size', [
    ['a4', 'A4'],
    ['letter', 'US Letter'],
  ]);
  const direction = menu('paper-direction', [
    ['forward', 'First side to second'],
    ['backward', 'Second side to first'],
  ]);
  const versions = menu(
    'paper-versions',
    VERSIONS.map((last, index) => [`${index + 1}`, index ? `${index + 1} (A–${last})` : '1']),
  );
  if (LETTER_REGIONS.includes(localeOf(navigator.language).region ?? '')) size.value = 'letter';

  const layout = (): Layout => ({
    paper: size.value === 'letter' ? 'letter' : 'a4',
    from: direction.value === 'backward' ? 1 : 0,
  });
  offer('get-word-list', '-word-list.html', (deck) => wordListOf(deck, layout()));
  for (const kind of ['matching', 'choices', 'blanks'] as const)
    offer(`get-${kind}`, `-${kind}.html`, (deck) =>
      versionsOf(deck, kind, layout(), Number(versions.value)),
    );
  for (const paper of ['a4', 'letter'] as const)
    offer(`get-${paper}`, `-cards-${paper}.html`, (deck) => cardsOf(deck, paper));
}
