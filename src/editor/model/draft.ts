import {
  ACTIVITIES,
  type ActivityName,
  checkDeck,
  type Deck,
  type DeckPair,
  MAX_ALSO,
  pairIdsOf,
  type Section,
} from '../../deck/deck.js';
import { MAX_PAIRS } from '../../deck/pairs.js';
import { MAX_TEXT_LENGTH, partsOf, type Side, type SideParts } from '../../deck/sides.js';

export type Column = 0 | 1;
export type Both<Value> = readonly [Value, Value];
export const COLUMNS: Both<Column> = [0, 1];

/** A side as it is being typed, so any part may be missing. Its `lang` overrules its column's. */
export type DraftSide = SideParts;

export interface Row {
  /** Names the row in the table. */
  readonly id: number;
  /** Names its pair in pupils' saves. A blank row has none. */
  readonly pairId?: number | undefined;
  readonly cells: Both<DraftSide>;
  readonly note?: string | undefined;
  /** A section starts at this row. */
  readonly heading?: string | undefined;
  /** The side that has been typed over since the pair got its id. */
  readonly replaced?: Column | undefined;
}

export interface Place {
  readonly id: number;
  readonly column: Column;
}

export type Settings = Omit<Deck, 'version' | 'pairs' | 'sections'>;

/** A deck as it is being made. Unlike a deck, it can hold unfinished pairs and half a link. */
export interface Draft {
  readonly rows: readonly Row[];
  readonly langs: Both<string>;
  readonly settings: Settings;
}

export function both<Value>(make: (column: Column) => Value): Both<Value> {
  return [make(0), make(1)];
}

export const isFilled = ({ text, image, audio }: DraftSide): boolean =>
  Boolean(text?.trim() || image || audio);
export const isBlank = ({ cells }: Row): boolean => !cells.some(isFilled);
export const isFinished = ({ cells }: Row): boolean => cells.every(isFilled);

export function withNewRows(rows: readonly Row[], added: readonly Both<DraftSide>[]): Row[] {
  const firstId = Math.max(0, ...rows.map(({ id }) => id)) + 1;
  return [...rows, ...added.map((cells, index) => ({ id: firstId + index, cells }))];
}

/** The table ends with a blank row to type in, for as long as there is room. */
export function withSpareRow(draft: Draft): Draft {
  const last = draft.rows.at(-1);
  if ((last && isBlank(last)) || draft.rows.length >= MAX_PAIRS) return draft;
  return { ...draft, rows: withNewRows(draft.rows, [[{}, {}]]) };
}

/**
 * Gives the deck an id, and each new pair one that no pair has had. A row that has been emptied
 * gives its id up, so that what is typed there next inherits nobody's progress.
 */
export function withIds(draft: Draft, newDeckId: () => string): Draft {
  const isSettled = (row: Row): boolean => isBlank(row) === (row.pairId === undefined);
  const { id, lastPairId: lastGiven = 0 } = draft.settings;
  if (draft.rows.every(isSettled) && (id || draft.rows.every(isBlank))) return draft;
  const unmarked = ({ replaced, ...row }: Row): Row => row;
  let lastPairId = Math.max(lastGiven, ...draft.rows.map(({ pairId = 0 }) => pairId));
  const rows = draft.rows.map((row) =>
    isSettled(row) ? row : { ...unmarked(row), pairId: isBlank(row) ? undefined : ++lastPairId },
  );
  const start = id ? {} : { id: newDeckId(), activities: activitiesOf(draft.settings) };
  return { ...draft, rows, settings: { ...draft.settings, ...start, lastPairId } };
}

/** A new deck, which has no id yet, gets the whole path. One that was made before plays as it did. */
export const activitiesOf = ({ id, activities }: Settings): readonly ActivityName[] =>
  activities ?? (id ? ['match'] : ACTIVITIES);

export const emptyDraft = (): Draft => withSpareRow({ rows: [], langs: ['', ''], settings: {} });

/** A side with no words needs alt text, and a missing one must not cost the teacher the pair. */
const standInAlt = ({ image }: DraftSide, index: number): string =>
  `${image ? 'Picture' : 'Sound'} ${index + 1}`;

/** The lines of a box, as far as a deck takes them. */
const linesIn = (lines: readonly string[] = [], most: number): string[] =>
  lines
    .map((line) => line.trim().slice(0, MAX_TEXT_LENGTH))
    .filter(Boolean)
    .slice(0, most);

function sideOf(cell: DraftSide, columnLang: string, index: number): Side {
  const { text = '', image, audio, lang = columnLang } = cell;
  const alt = cell.alt?.trim() || (text.trim() ? '' : standInAlt(cell, index));
  const also = linesIn(cell.also, MAX_ALSO);
  return image || audio || alt || lang || also.length ? { ...cell, alt, lang, also } : text;
}

/** The address in full, or `undefined` if it is none. People leave off the `https://`. */
export function linkFrom(typed: string): string | undefined {
  const text = typed.trim();
  if (/^https?:\/\/\S+$/i.test(text)) return text;
  return /^[^\s/:@.]+(\.[^\s/:@.]+)+([/?#]\S*)?$/.test(text) ? `https://${text}` : undefined;
}

/** The headings of some of the rows. That of a row which is left out goes to the next. */
export function sectionsIn(rows: readonly Row[], isTaken: (row: Row) => boolean): Section[] {
  const sections: Section[] = [];
  let title: string | undefined;
  let from = 1;
  for (const row of rows) {
    title = row.heading?.trim() || title;
    if (!isTaken(row)) continue;
    if (title) sections.push({ title, from });
    title = undefined;
    from++;
  }
  return sections;
}

/** Every row that holds anything, for a spreadsheet, which can have an empty side. */
export function listOf({ rows, langs }: Draft): Deck {
  const pairs = rows
    .filter((row) => !isBlank(row))
    .map(({ cells, note }): DeckPair => {
      const [first, second] = both((column) => ({ lang: langs[column], ...cells[column] }));
      return [first, second, { note }];
    });
  return { version: 1, pairs, sections: sectionsIn(rows, (row) => !isBlank(row)) };
}

/** The lesson that the finished pairs make, if there are any. */
export function deckOf({ rows, langs, settings }: Draft): Deck | undefined {
  const finished = rows.filter(isFinished);
  const pairs = finished.map(({ cells, pairId: id, note }, index) => [
    ...both((column) => sideOf(cells[column], langs[column], index)),
    // An id that is the pair's place goes without saying, which keeps a link short.
    { id: id === index + 1 ? undefined : id, note: note?.trim() },
  ]);
  if (!pairs.length) return undefined;
  const isLastIdInUse = finished.some(({ pairId }) => pairId === settings.lastPairId);
  const [text, link] = [settings.closing?.text?.trim(), linkFrom(settings.closing?.link ?? '')];
  const credits = linesIn(settings.credits, 4 * MAX_PAIRS);
  const sections = sectionsIn(rows, isFinished);
  return checkDeck({
    ...settings,
    sections: sections.length ? sections : undefined,
    title: settings.title?.trim(),
    lastPairId: isLastIdInUse ? undefined : settings.lastPairId,
    closing: text || link ? { text, link } : undefined,
    credits: credits.length ? credits : undefined,
    pairs,
  });
}

export function draftOf({ version: _, pairs, sections, ...settings }: Deck): Draft {
  const langs = both((column) => {
    const [lang = '', ...others] = new Set(pairs.map((pair) => partsOf(pair[column]).lang));
    return others.length ? '' : lang;
  });
  const cells = pairs.map((pair, index) =>
    both((column): DraftSide => {
      const cell = { ...partsOf(pair[column]) };
      if (langs[column]) delete cell.lang;
      if (!cell.text && cell.alt === standInAlt(cell, index)) delete cell.alt;
      return cell;
    }),
  );
  const ids = pairIdsOf(pairs);
  const rows = withNewRows([], cells).map((row, index) => {
    const note = pairs[index]?.[2]?.note;
    const heading = sections?.find(({ from }) => from === index + 1)?.title;
    return { ...row, pairId: ids[index], ...(note && { note }), ...(heading && { heading }) };
  });
  const lastPairId = Math.max(settings.lastPairId ?? 0, ...ids);
  return withSpareRow({ rows, langs, settings: { ...settings, lastPairId } });
}

/** The draft with other addresses for its pictures and sounds. Rows with none stay the same objects. */
export function withMedia(draft: Draft, change: (url: string) => string): Draft {
  const changed = ({ image, audio, ...cell }: DraftSide): DraftSide => ({
    ...cell,
    ...(image && { image: change(image) }),
    ...(audio && { audio: change(audio) }),
  });
  const rows = draft.rows.map((row) =>
    row.cells.some(({ image, audio }) => image ?? audio)
      ? { ...row, cells: both((column) => changed(row.cells[column])) }
      : row,
  );
  const { backImage } = draft.settings;
  return {
    ...draft,
    rows,
    settings: { ...draft.settings, ...(backImage && { backImage: change(backImage) }) },
  };
}

export function mediaIn({ rows, settings }: Draft): Set<string> {
  const urls = rows.flatMap(({ cells }) => cells.flatMap(({ image, audio }) => [image, audio]));
  return new Set([...urls, settings.backImage].flatMap((url) => url || []));
}
