import { partsOf, type Side } from '../../deck/sides.js';
import { alternativesIn, type Form, formsOf } from '../forms.js';
import { keyOf, wordsIn } from '../spelling.js';
import { type Slip, slipIn } from './near-misses.js';

export type Verdict = 'right' | 'almost' | 'wrong';

export interface Judgement {
  readonly verdict: Verdict;
  /** What was off in one that is almost right. */
  readonly slip?: Slip;
}

/** A side, with the forms that it accepts. */
interface Accepted {
  readonly side: Side;
  readonly forms: readonly Form[];
}

/** A longer item is a clause of a sentence. */
const MAX_WORDS_IN_ITEM = 3;

/** A lone Latin letter is more likely a variable. */
const WORD = /\p{L}{2}|\p{Lo}/u;

const keysOf = (texts: readonly string[], lang: string | undefined): string[] =>
  texts.map((text) => keyOf(wordsIn(text, lang))).filter(Boolean);

/** The comma of 1,5 parts nothing. */
const itemsIn = (text: string): string[] => text.split(/[,，、،](?!\d)|\n| [-–—] /);

/** Whether it is one of these forms, or several of them in any order. */
function isAmong(typed: string, { side, forms }: Accepted): boolean {
  const { lang } = partsOf(side);
  const isForm = (key: string): boolean => forms.some((form) => form.key === key);
  const parts = keysOf(alternativesIn(typed).flatMap(itemsIn), lang);
  const whole = keysOf([typed], lang)[0] ?? typed.trim();
  return isForm(whole) || (parts.length > 1 && parts.every(isForm));
}

/** The items of each list of short forms that the side is, such as go, went, gone. */
function listsIn({ side, forms }: Accepted): string[][] {
  const { text = '', lang } = partsOf(side);
  const isShort = (item: string): boolean => item.trim().split(' ').length <= MAX_WORDS_IN_ITEM;
  return [text, ...forms.map((form) => form.text)]
    .map(itemsIn)
    .filter((items) => items.length > 1 && items.every(isShort))
    .map((items) => keysOf(items, lang));
}

/** How much of such a list has been typed, with any sign between its items. */
function shareOfList(typed: string, accepted: Accepted): 'all' | 'part' | undefined {
  const { lang } = partsOf(accepted.side);
  const ways = [
    keysOf(itemsIn(typed.replaceAll('/', ',')), lang),
    wordsIn(typed, lang).split(' '),
  ].filter((parts) => parts.length > 0 && parts.every((part) => WORD.test(part)));
  const lists = listsIn(accepted);
  if (lists.some((items) => ways.some((parts) => `${parts}` === `${items}`))) return 'all';
  if (lists.some((items) => ways.some((parts) => parts.every((part) => items.includes(part)))))
    return 'part';
}

export function judged(typed: string, accepted: readonly Accepted[]): Judgement {
  if (accepted.some((each) => isAmong(typed, each) || shareOfList(typed, each) === 'all'))
    return { verdict: 'right' };
  for (const each of accepted) {
    const { lang } = partsOf(each.side);
    const words = wordsIn(typed, lang);
    const slip = shareOfList(typed, each)
      ? 'part'
      : each.forms.map((form) => slipIn(words, form.words, lang)).find(Boolean);
    if (slip) return { verdict: 'almost', slip };
  }
  return { verdict: 'wrong' };
}

/** The verdict on a typed text, for one side by itself. */
export function checkAnswer(typed: string, side: Side): Verdict {
  return judged(typed, [{ side, forms: formsOf(side) }]).verdict;
}
