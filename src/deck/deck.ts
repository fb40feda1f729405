import { GameError } from '../common/game-error.js';
import { isInRange } from '../common/numbers.js';
import type { Unchecked } from '../common/saves.js';
import { checkPairs, type Pair } from './pairs.js';
import { MAX_TEXT_LENGTH } from './sides.js';

const VERSION = 1;
export const VARIANTS = ['classic', 'memory', 'connect'] as const;
export const ROUND_SIZES = { least: 2, usual: 6, most: 18 } as const;

/** Each is `#rrggbb`. */
export interface Colors {
  readonly accent?: string;
  /** The tiles of each pair's first and second side. */
  readonly first?: string;
  readonly second?: string;
  readonly back?: string;
}

/** What a pupil reads at the end. */
export interface Closing {
  readonly text?: string;
  /** An http or https address. */
  readonly link?: string;
}

/** A teacher's pairs, and how to play them. Media are URLs, or `data:` URLs inside a file. */
export interface Deck {
  readonly version: number;
  readonly title?: string;
  readonly pairs: readonly Pair[];
  /** The language of the buttons and messages. A side's own is its `lang`. */
  readonly lang?: string;
  readonly variant?: string;
  readonly roundSize?: number;
  readonly speak?: boolean;
  readonly colors?: Colors;
  readonly backImage?: string;
  readonly closing?: Closing;
  /** One line for each picture or sound that someone else made. */
  readonly credits?: readonly string[];
}

/** What a key must hold, in words and as a test, or the keys of the object that it holds. */
type Rule = readonly [wanted: string, isSound: (value: unknown) => boolean];
type Rules = { readonly [key: string]: Rule | Rules };

const matches = (pattern: RegExp) => (value: unknown) =>
  typeof value === 'string' && pattern.test(value);
const isText = (value: unknown): boolean =>
  typeof value === 'string' && value.length <= MAX_TEXT_LENGTH;
const text: Rule = [`a text of up to ${MAX_TEXT_LENGTH} characters`, isText];
const color: Rule = ['a colour such as #ffcc00', matches(/^#[\da-f]{6}$/i)];

const rules: Rules = {
  title: text,
  lang: ['a language code such as de', matches(/^[a-z]{2,3}(-[a-z\d]{1,8})*$/i)],
  variant: [`one of: ${VARIANTS.join(', ')}`, (value) => VARIANTS.some((name) => name === value)],
  roundSize: [
    `a whole number from ${ROUND_SIZES.least} to ${ROUND_SIZES.most}`,
    (value) => isInRange(value, ROUND_SIZES.least, ROUND_SIZES.most),
  ],
  speak: ['true or false', (value) => typeof value === 'boolean'],
  colors: { accent: color, first: color, second: color, back: color },
  backImage: ["a picture's address", matches(/^/)],
  closing: { text, link: ['an http or https address', matches(/^https?:\/\/\S+$/i)] },
  credits: [
    'a list of texts',
    (value) => Array.isArray(value) && value.length <= 2048 && value.every(isText),
  ],
};

function refuse(fault: string): never {
  throw new GameError('invalid-deck', `deck: ${fault}.`);
}

/** The keys that the rules know, less any that are empty. */
function checked(data: unknown, known: Rules, path: string): Unchecked {
  if (typeof data !== 'object' || !data || Array.isArray(data))
    refuse(`${path || 'it'} must be an object`);
  const entries = Object.entries(known).flatMap(([key, rule]) => {
    const [value, place] = [(data as Unchecked)[key] ?? '', path ? `${path}.${key}` : key];
    if (value === '') return [];
    if (!Array.isArray(rule)) return [[key, checked(value, rule as Rules, place)]];
    return rule[1](value)
      ? [[key, Array.isArray(value) ? [...value] : value]]
      : refuse(`${place} must be ${rule[0]}`);
  });
  return Object.fromEntries(entries);
}

/** A tidy copy, or an error that names the key or the pair at fault. */
export function checkDeck(data: unknown): Deck {
  const { version = VERSION, pairs } = (data ?? {}) as Unchecked;
  if (!isInRange(version, 1, Infinity)) refuse('version must be a whole number');
  if (version > VERSION)
    throw new GameError('deck-newer', `The deck has version ${version} and needs a newer script.`);
  return { version, ...checked(data, rules, ''), pairs: checkPairs(pairs) };
}
