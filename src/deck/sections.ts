import { range } from '../common/numbers.js';
import type { Deck, Section } from './deck.js';

/** The first and the last of some pairs, counted from 1. */
export type Span = readonly [from: number, to: number];

export interface Part {
  readonly title: string;
  readonly span: Span;
}

export const nameOfSpan = ([from, to]: Span): string => (from === to ? `${from}` : `${from}-${to}`);

/** Spans as people write them, such as `1-15, 20, 31-`. An open end is `Infinity`. */
export function spansIn(text: string): Span[] | undefined {
  const spans = text.split(/[,;]/).map((part): Span => {
    const [, from, dash, to] = /^(\d+) ?(?:(\p{Pd}|\.\.) ?(\d+)?)?$/u.exec(part.trim()) ?? [];
    return [Number(from), Number(to ?? (dash ? Infinity : from))];
  });
  return spans.every(([from, to]) => from >= 1 && to >= from) ? spans : undefined;
}

export const isWithin = (spans: readonly Span[], place: number): boolean =>
  spans.some(([from, to]) => from <= place && place <= to);

/** The sections. Pairs above the first heading are one with no title. */
export function sectionsOf({ pairs, sections = [] }: Deck): Part[] {
  const all = (sections[0]?.from ?? 1) > 1 ? [{ title: '', from: 1 }, ...sections] : sections;
  return all.map(({ title, from }, index) => ({
    title,
    span: [from, (all[index + 1]?.from ?? pairs.length + 1) - 1],
  }));
}

/** As few parts of up to `most` pairs as a span needs, with no last one of just a few. */
export function evenParts([from, to]: Span, most: number): Span[] {
  const count = Math.ceil((to - from + 1) / most);
  const startOf = (index: number): number => from + Math.ceil((index * (to - from + 1)) / count);
  return range(count).map((index) => [startOf(index), startOf(index + 1) - 1]);
}

/** Some of the pairs, under their headings. It is another lesson, so it has no id. */
export function partOf(deck: Deck, spans: readonly Span[]): Deck {
  const { id, lastPairId, pairs: all, sections: headings, ...settings } = deck;
  const titles = new Map(headings?.map(({ from, title }) => [from, title]));
  const sections: Section[] = [];
  let title: string | undefined;
  let from = 1;
  const pairs = all.filter((_, index) => {
    title = titles.get(index + 1) ?? title;
    if (!isWithin(spans, index + 1)) return false;
    if (title) sections.push({ title, from });
    title = undefined;
    return from++;
  });
  if (pairs.length === all.length) return deck;
  return { ...settings, ...(sections.length && { sections }), pairs };
}
