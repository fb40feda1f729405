import { appearanceOf, partsOf, type Side } from './sides.js';

/** Cyrillic and Greek letters that fonts draw as they draw these Latin ones. */
const twins = {
  from: 'АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο',
  to: 'ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo',
};

/** The same text with one kind of quote, dash and space, and its letters in their usual width. */
export function plainForm(text: string): string {
  return (
    text
      .replace(/\p{DI}/gu, '')
      .replace(/[‘’‚‛ʻʼ`´′‹›]/g, "'")
      .replace(/[“”„‟″«»]/g, '"')
      // Raised and lowered signs stay, or 10² would be 102.
      .replace(/[^ª²³¹º\u02b0-\u02e4\u1d2c-\u1dbf\u2070-\u209f]+/g, (run) => run.normalize('NFKC'))
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/**
 * The same for sides that a pupil could not tell apart. It forgives more than `appearanceOf`, which
 * decides the board that a seed deals and so can never change.
 */
export function looksOf(side: Side): string {
  const parts = partsOf(side);
  const text = plainForm(parts.text ?? '')
    .normalize('NFD')
    .replace(/[\u0391-\u0458]/g, (letter) => twins.to[twins.from.indexOf(letter)] ?? letter);
  return appearanceOf({ ...parts, text });
}
