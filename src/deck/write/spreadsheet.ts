import { type Deck, type DeckPair, sidesOf } from '../deck.js';
import { languageName } from '../languages.js';
import { sectionsOf } from '../sections.js';
import { partsOf } from '../sides.js';
import { workbookOf } from './workbook.js';

/** A deck's words as an .xlsx, under headings that the reader knows. A picture or sound gives its description. */
export function spreadsheetOf(deck: Deck): Uint8Array {
  const { pairs } = deck;
  const column = (
    heading: string,
    cellOf: (pair: DeckPair, index: number) => string | undefined,
  ): string[] => [heading, ...pairs.map((pair, index) => cellOf(pair, index) ?? '')];
  const sides = pairs.map((pair) => sidesOf(pair).map(partsOf));
  const langs = [0, 1].map((at) => {
    const [lang, ...others] = new Set(sides.map((both) => both[at]?.lang?.replace(/-.*/, '')));
    return lang && !others.length ? ` (${languageName(lang)})` : '';
  });
  const sections = sectionsOf(deck);
  const columns = [
    ...['Term', 'Definition'].flatMap((role, at) => [
      column(role + langs[at], (_, index) => sides[index]?.[at]?.text ?? sides[index]?.[at]?.alt),
      column('Also right', (_, index) => sides[index]?.[at]?.also?.join('; ')),
    ]),
    column('Note', (pair) => pair[2]?.note),
    column('Section', (_, index) => sections.find(({ span }) => index < span[1])?.title),
  ].filter((cells) => cells.slice(1).some(Boolean));
  return workbookOf(
    [undefined, ...pairs].map((_, row) => columns.map((cells) => cells[row] ?? '')),
  );
}
