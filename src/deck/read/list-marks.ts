import { shareOf } from './tally.js';

const BULLET = /^(?:[•◦▪‣●○■□✓✔➢➤►\uf0b7] ?|[-*+–—·] )(?:\[[ xX]\] )?(?=.*[\p{L}\p{N}])/u;
const NUMBER = /^(?:\(?(\d{1,5}) ?[.)．、）:-]+ ?(?!\d)|(\d{1,5})[.)]? |\(?([a-z])\) )(?=\S)/;

/** The words of a heading or a first side, without a bullet. */
export const withoutBullet = (text: string): string => text.replace(BULLET, '');

function numberIn(text: string): number {
  const [, dotted, bare, letter] = NUMBER.exec(text) ?? [];
  return letter ? letter.charCodeAt(0) : Number(dotted ?? bare);
}

/** The first sides without the numbers or bullets before them. `seconds` are the other sides. */
export function withoutListMarks(firsts: readonly string[], seconds: readonly string[]): string[] {
  // "1. Mai" and "- 5" are sides of their own, where the other side has a number too.
  const areSides = (places: readonly number[]): boolean =>
    shareOf(places, (at) => /\d/.test(seconds[at] ?? '')) > 0.6;
  const placesOf = (sides: readonly string[], mark: RegExp): number[] =>
    sides.flatMap((side, at) => (mark.test(side) ? at : []));
  const bulleted = placesOf(firsts, BULLET);
  const isDash = (at: number): boolean => /^[-+–—] \d/.test(firsts[at] ?? '');
  const sides = areSides(bulleted) && bulleted.every(isDash) ? firsts : firsts.map(withoutBullet);

  const numbered = placesOf(sides, NUMBER);
  const numbers = numbered.map((at) => numberIn(sides[at] ?? ''));
  // A list may start at any number, start again in each section, skip some, or have 1 on every line.
  const steps = numbers
    .slice(1)
    .map((number, at) => number === 1 || number - (numbers[at] ?? 0) === 1);
  // "1 apple" above "2 pears" is counted in its other side too, often in words.
  const isBare = shareOf(numbered, (at) => /^\d+ \p{L}/u.test(sides[at] ?? '')) > 0.5;
  const isCounting =
    shareOf(steps, Boolean) >= 0.6 && (!isBare || numbered.length > 0.8 * sides.length);
  return isCounting && !areSides(numbered)
    ? sides.map((side) => side.replace(NUMBER, ''))
    : [...sides];
}
