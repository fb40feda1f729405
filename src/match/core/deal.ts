import { GameError, notAmong, notInRange } from '../../common/game-error.js';
import { isInRange, range } from '../../common/numbers.js';
import { checkSeed, type Random, seededRandom, shuffled, swap } from '../../common/random.js';
import { checkPairs, type Pair } from '../../deck/pairs.js';
import type { Board, DealtTile } from './board.js';
import { columnsFor, tilesOf } from './custom-tiles.js';
import { javaRandom } from './java-random.js';
import { madeSolvable } from './solvable.js';
import { variantOf, variants } from './variants.js';

const COLOUR_COUNT = 8;
export const CLASSIC_SIDE = 6;

/** Each is absent from the plain game. */
export interface Options {
  /** In seconds. */
  readonly timeLimit?: number;
  readonly attemptLimit?: number;
  /** From 2 to 4. */
  readonly players?: number;
}

/** Everything that decides a game before its first move. */
export interface Deal extends Options {
  readonly seed: number;
  readonly rows: number;
  readonly columns: number;
  readonly variant: string;
  readonly pairs?: readonly Pair[] | undefined;
}

/** Fills in the defaults, or throws an error that names the bad setting. */
export function checkDeal(settings: { readonly [Name in keyof Deal]?: unknown }): Deal {
  const seed = checkSeed(settings.seed);
  const names = Object.keys(variants);
  const variant = (settings.variant ?? 'classic') as string;
  if (!names.includes(variant)) throw notAmong('variant', variant, names);
  const options = checkOptions(settings);
  if (settings.pairs !== undefined && settings.pairs !== null) {
    const pairs = checkPairs(settings.pairs);
    const columns = checkSide('columns', settings.columns ?? columnsFor(pairs));
    return {
      seed,
      rows: Math.ceil((2 * pairs.length) / columns),
      columns,
      variant,
      pairs,
      ...options,
    };
  }
  const rows = checkSide('rows', settings.rows ?? CLASSIC_SIDE);
  const columns = checkSide('columns', settings.columns ?? CLASSIC_SIDE);
  if ((rows * columns) % 2) {
    throw new GameError(
      'invalid-size',
      `rows="${rows}" with columns="${columns}" leaves an odd tile. Make one of them even.`,
    );
  }
  return { seed, rows, columns, variant, ...options };
}

function checkOptions(settings: { readonly [Name in keyof Options]?: unknown }): Options {
  const check = (name: string, value: unknown, max: number): number =>
    (value ?? null) === null ? 0 : checkWhole(name, value, 1, max);
  const timeLimit = check('time-limit', settings.timeLimit, 3600);
  const attemptLimit = check('attempt-limit', settings.attemptLimit, 10_000);
  const players = check('players', settings.players, 4);
  return {
    ...(timeLimit && { timeLimit }),
    ...(attemptLimit && { attemptLimit }),
    ...(players > 1 && { players }),
  };
}

function checkSide(name: string, value: unknown): number {
  return checkWhole(name, value, 2, 32);
}

function checkWhole(name: string, value: unknown, min: number, max: number): number {
  if (isInRange(value, min, max)) return value;
  throw notInRange(name, value, min, max);
}

export function dealBoard(deal: Deal): Board {
  const { seed, rows, columns, variant, pairs } = deal;
  if (rows === CLASSIC_SIDE && columns === CLASSIC_SIDE && variant === 'classic' && !pairs) {
    return { columns, cards: originalTiles(seed) };
  }
  const random = seededRandom(seed);
  const cards = pairs ? tilesOf(pairs) : evenTiles(rows * columns, random);
  const board = { columns, cards: shuffled(cards, random) };
  const { reach } = variantOf(deal);
  return reach ? madeSolvable(board, reach, random) : board;
}

/** The Java game's deal, uneven colours and biased shuffle included. */
function originalTiles(seed: number): DealtTile[] {
  const count = CLASSIC_SIDE ** 2;
  const random = javaRandom(seed);
  const positions = range(count);
  for (let round = 0; round < 100; round++) swap(positions, random(count), random(count));
  const colours = range(count / 2).map(() => random(COLOUR_COUNT));
  return range(count).map((index) => ({ face: colours[positions.indexOf(index) >> 1] as number }));
}

/** Uses every colour before it repeats one, so that a small board is never all one colour. */
function evenTiles(count: number, random: Random): DealtTile[] {
  const colours = shuffled(range(COLOUR_COUNT), random);
  return range(count).map((index) => ({ face: colours[(index >> 1) % COLOUR_COUNT] as number }));
}
