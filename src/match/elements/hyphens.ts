import { create } from '../../dom/nodes.js';
import { widthOf } from './typesetting.js';

/** A word this wide may not fit the narrowest tile. */
const BREAKABLE_EMS = 5;

const VOWEL = '[aeiouyà-æè-ïò-öø-ýāăąēęěīıōőūůűаеёиоуыэюяіїєαεηιουωά-ί]';
/** Letters up to the consonant, or the group that stays together, that begins the next syllable. */
const SYLLABLE = new RegExp(
  `.{0,4}?${VOWEL}.{0,3}?(?=(?:sch|[cpst]h|[bcdfgkpt]r|(?!${VOWEL})\\p{L})${VOWEL}\\p{L})|.{1,6}`,
  'giu',
);

const PROBE_STYLE = 'all:initial;position:fixed;width:0;font:10px/10px serif';

const hasDictionary = new Map<string, boolean>();

/** Browsers have dictionaries for some languages only, and some won't break a capitalised word. */
function canHyphenate(word: string, lang: string): boolean {
  const key = `${lang} ${word[0] === word[0]?.toLowerCase()}`;
  if (!hasDictionary.has(key) && document.body) {
    const text = create('span', { lang }, word);
    const probe = create('div');
    text.style.cssText = '-webkit-hyphens:auto;hyphens:auto';
    probe.attachShadow({ mode: 'open' }).append(text);
    probe.style.cssText = PROBE_STYLE;
    document.body.append(probe);
    hasDictionary.set(key, probe.offsetHeight > 15);
    probe.remove();
  }
  return hasDictionary.get(key) ?? false;
}

/**
 * A text whose long words can break with a hyphen. Where the browser can't choose the places, the style
 * sheet draws a copy with soft hyphens in it, so that the DOM still holds the word as it was given.
 */
export function hyphenated(text: string, lang: string): (Node | string)[] {
  return text.split(/([\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]{8,})/u).flatMap((part, index) => {
    if (index % 2 === 0 || widthOf(part) < BREAKABLE_EMS) return part;
    const copy = !canHyphenate(part, lang) && part.match(SYLLABLE)?.join('\u00ad');
    return create('span', { 'data-hyphenated': copy }, part);
  });
}
