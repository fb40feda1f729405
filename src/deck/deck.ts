import * as v from 'valibot';
import { GameError } from '../common/game-error.js';
import { isInRange } from '../common/numbers.js';
import type { Unchecked } from '../common/saves.js';
import { checkPairs, MAX_PAIRS, type Pair } from './pairs.js';
import { MAX_TEXT_LENGTH, partsOf, type Side } from './sides.js';

const VERSION = 2;
const MAX_ID_LENGTH = 100;
const MAX_CREDITS = 2048;
export const VARIANTS = ['classic', 'memory', 'connect'] as const;
export const ACTIVITIES = ['meet', 'match', 'choose', 'type'] as const;
export const DIRECTIONS = ['forward', 'backward', 'both'] as const;
export const MAX_ALSO = 20;
export const COUNTED_TRIES = ['best', 'first'] as const;
export const ROUND_SIZES = { least: 2, usual: 6, most: 18 } as const;

export type ActivityName = (typeof ACTIVITIES)[number];
export type Direction = (typeof DIRECTIONS)[number];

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

export interface PairDetails {
  /** It stays with the pair through edits. With none, the pair's place counted from 1. */
  readonly id?: number;
  /** An example or an explanation. */
  readonly note?: string;
}

/** A heading, and the place of the first pair under it, counted from 1. */
export interface Section {
  readonly title: string;
  readonly from: number;
}

export type DeckPair = Pair | readonly [Side, Side, PairDetails];

/** A teacher's pairs, and how to play them. Media are URLs, or `data:` URLs inside a file. */
export interface Deck {
  readonly version: number;
  /** It stays the same through edits. With none, the fingerprint of the pairs. */
  readonly id?: string;
  readonly title?: string;
  readonly pairs: readonly DeckPair[];
  /** In the order of the pairs. They are for the teacher, and change nothing in a lesson. */
  readonly sections?: readonly Section[];
  /** The highest id that a pair has had, where that pair has gone, so that no new one gets it. */
  readonly lastPairId?: number;
  /** The language of the buttons and messages. A side's own is its `lang`. */
  readonly lang?: string;
  /** In the order that a pair goes through them. Default: `match` alone. */
  readonly activities?: readonly ActivityName[];
  /** `forward`, the default, shows the first side and asks for the second. */
  readonly direction?: Direction;
  /** The end offers a code to hand in. */
  readonly handIn?: boolean;
  readonly variant?: string;
  readonly roundSize?: number;
  readonly speak?: boolean;
  /** The score from which a course platform records a pass. */
  readonly passMark?: number;
  /** Which of a pupil's tries a course platform gets. Default: the best. */
  readonly countedTry?: (typeof COUNTED_TRIES)[number];
  readonly colors?: Colors;
  readonly backImage?: string;
  readonly closing?: Closing;
  /** One line for each picture or sound that someone else made. */
  readonly credits?: readonly string[];
}

/** `wanted` ends the sentence "It must be …". */
const optional = <Schema extends v.GenericSchema>(schema: Schema, wanted: string) =>
  v.optional(v.message(schema, wanted));

const matching = (pattern: RegExp, wanted: string) =>
  optional(v.pipe(v.string(), v.regex(pattern)), wanted);

const among = <const Names extends readonly string[]>(names: Names) =>
  optional(v.picklist(names), `one of: ${names.join(', ')}`);

const textUpTo = (length: number) =>
  optional(v.pipe(v.string(), v.maxLength(length)), `a text of up to ${length} characters`);

const wholeNumber = (least: number, most?: number) =>
  optional(
    v.custom<number>((value) => isInRange(value, least, most ?? Number.MAX_SAFE_INTEGER)),
    most ? `a whole number from ${least} to ${most}` : 'a whole number',
  );

/** An object whose empty keys count as absent, and whose unknown ones are dropped. */
const keys = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.custom<object>((data) => typeof data === 'object' && !Array.isArray(data), 'an object'),
    v.transform((data) =>
      Object.fromEntries(Object.entries(data ?? {}).filter(([, value]) => (value ?? '') !== '')),
    ),
    v.object(entries),
  );

const text = textUpTo(MAX_TEXT_LENGTH);
const color = matching(/^#[\da-f]{6}$/i, 'a colour such as #ffcc00');

const sinceVersion2 = {
  id: textUpTo(MAX_ID_LENGTH),
  lastPairId: wholeNumber(0),
  activities: optional(
    v.pipe(
      v.array(v.picklist(ACTIVITIES)),
      v.check((names) => names.length > 0 && new Set(names).size === names.length),
    ),
    `a list of some of these, each once: ${ACTIVITIES.join(', ')}`,
  ),
  direction: among(DIRECTIONS),
  handIn: optional(v.boolean(), 'true or false'),
  passMark: wholeNumber(1, 100),
  countedTry: among(COUNTED_TRIES),
};

const settingsSchema = keys({
  title: text,
  ...sinceVersion2,
  lang: matching(/^[a-z]{2,3}(-[a-z\d]{1,8})*$/i, 'a language code such as de'),
  variant: among(VARIANTS),
  roundSize: wholeNumber(ROUND_SIZES.least, ROUND_SIZES.most),
  speak: optional(v.boolean(), 'true or false'),
  colors: v.optional(keys({ accent: color, first: color, second: color, back: color })),
  backImage: optional(v.string(), "a picture's address"),
  closing: v.optional(
    keys({ text, link: matching(/^https?:\/\/\S+$/i, 'an http or https address') }),
  ),
  sections: optional(
    v.pipe(
      v.array(
        v.object({ title: v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)), from: v.number() }),
      ),
      v.check((all) =>
        all.every(({ from }, at) => isInRange(from, (all[at - 1]?.from ?? 0) + 1, MAX_PAIRS)),
      ),
    ),
    'a list such as [{ "title": "Fruit", "from": 1 }], in the order of the pairs',
  ),
  credits: optional(
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH))), v.maxLength(MAX_CREDITS)),
    'a list of texts',
  ),
});

const detailsSchema = keys({ id: wholeNumber(0), note: text });

const alsoSchema = optional(
  v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH))), v.maxLength(MAX_ALSO)),
  `a list of up to ${MAX_ALSO} texts`,
);

function refuse(fault: string): never {
  throw new GameError('invalid-deck', `deck: ${fault}.`);
}

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  nameOf: (path: string) => string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0])?.replace(/\.\d.*/, '') ?? '';
  return refuse(`${nameOf(path)} must be ${issues[0].message}`);
}

export const sidesOf = ([first, second]: DeckPair): Pair => [first, second];

export const pairIdsOf = (pairs: readonly DeckPair[]): number[] =>
  pairs.map((pair, place) => pair[2]?.id ?? place + 1);

/** With single spaces, and no empty line. */
const tidyLines = (lines: string): string =>
  lines.replace(/\s+/g, (gap) => (/[\n\r\u2028\u2029]/.test(gap) ? '\n' : ' ')).trim();

/** A deck's side has what a tile's has, and also its line breaks and further answers. */
function deckSideOf(side: Side, given: unknown, place: number): Side {
  if (typeof side === 'string') return tidyLines(String(given));
  const parts = given as Unchecked;
  const also = checked(alsoSchema, parts.also ?? undefined, () => `also in pair ${place + 1}`)
    ?.map(tidyLines)
    .filter(Boolean);
  return {
    ...side,
    ...(side.text && { text: tidyLines(String(parts.text)) }),
    ...(also?.length && { also }),
  };
}

function checkDeckPairs(data: unknown): DeckPair[] {
  const hasDetails = (pair: unknown): pair is unknown[] =>
    Array.isArray(pair) && pair.length === 3 && typeof pair[2] === 'object';
  const given: unknown[] = Array.isArray(data) ? data : [];
  const sides = checkPairs(given.map((pair) => (hasDetails(pair) ? pair.slice(0, 2) : pair)));
  const pairs = sides.map(([first, second], place): DeckPair => {
    const nameOf = (path: string): string => `the ${path || 'third item'} of pair ${place + 1}`;
    const whole = given[place] as unknown[];
    const pair: Pair = [deckSideOf(first, whole[0], place), deckSideOf(second, whole[1], place)];
    const details = hasDetails(whole) ? checked(detailsSchema, whole[2], nameOf) : {};
    return Object.keys(details).length ? [...pair, details] : pair;
  });
  const places = new Map<number, number>();
  for (const [place, id] of pairIdsOf(pairs).entries()) {
    if (places.has(id)) refuse(`pairs ${places.get(id)} and ${place + 1} both have the id ${id}`);
    places.set(id, place + 1);
  }
  return pairs;
}

/**
 * A tidy copy, or an error that names the key or the pair at fault. It has version 2 only if it says
 * so or needs it, so that a plain deck still opens where an older script is installed.
 */
export function checkDeck(data: unknown): Deck {
  const { version = 1, pairs: givenPairs } = (data ?? {}) as Unchecked;
  if (!isInRange(version, 1, Infinity)) refuse('version must be a whole number');
  if (version > VERSION)
    throw new GameError('deck-newer', `The deck has version ${version} and needs a newer script.`);
  const settings = checked(settingsSchema, data, (path) => path || 'it');
  const pairs = checkDeckPairs(givenPairs);
  const needsVersion2 =
    Object.keys(sinceVersion2).some((key) => key in settings) ||
    pairs.some((pair) => pair[2] || sidesOf(pair).some((side) => partsOf(side).also));
  return { version: needsVersion2 ? VERSION : version, ...settings, pairs };
}
