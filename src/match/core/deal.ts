import { badSetting, GameError } from '../../common/game-error.js';
import { isInRange, range } from '../../common/grid.js';
import { isSeed, MAX_SEED, MIN_SEED, seededRandom, shuffled, swap } from '../../common/random.js';
import type { Board, Card } from './board.js';
import { javaRandom } from './java-random.js';

export const COLOUR_COUNT = 8;
export const CLASSIC_SIDE = 6;

/** Everything that decides a board. */
export interface Deal {
  readonly seed: number;
  readonly rows: number;
  readonly columns: number;
}

/** Fills in the defaults, or throws an error that names the bad setting. */
export function checkDeal(settings: { readonly [Name in keyof Deal]?: unknown }): Deal {
  const { seed } = settings;
  if (!isSeed(seed)) {
    throw badSetting('seed', seed, `a whole number from ${MIN_SEED} to ${MAX_SEED}`);
  }
  const rows = checkSide('rows', settings.rows ?? CLASSIC_SIDE);
  const columns = checkSide('columns', settings.columns ?? CLASSIC_SIDE);
  if ((rows * columns) % 2) {
    throw new GameError(
      'invalid-size',
      `rows="${rows}" with columns="${columns}" leaves an odd tile. Make one of them even.`,
    );
  }
  return { seed, rows, columns };
}

function checkSide(name: string, value: unknown): number {
  if (isInRange(value, 2, 32)) return value;
  throw badSetting(name, value, 'a whole number from 2 to 32');
}

export function dealBoard({ seed, rows, columns }: Deal): Board {
  const isOriginal = rows === CLASSIC_SIDE && columns === CLASSIC_SIDE;
  return { columns, cards: isOriginal ? originalCards(seed) : evenCards(seed, rows * columns) };
}

/** The Java game's deal, uneven colours and biased shuffle included. */
function originalCards(seed: number): Card[] {
  const count = CLASSIC_SIDE ** 2;
  const random = javaRandom(seed);
  const positions = range(count);
  for (let round = 0; round < 100; round++) swap(positions, random(count), random(count));
  const colours = range(count / 2).map(() => random(COLOUR_COUNT));
  return range(count).map((index) => ({ face: colours[positions.indexOf(index) >> 1] as number }));
}

/** Uses every colour before it repeats one, so that a small board is never all one colour. */
function evenCards(seed: number, count: number): Card[] {
  const random = seededRandom(seed);
  const colours = shuffled(range(COLOUR_COUNT), random);
  const cards = range(count).map((index) => ({
    face: colours[(index >> 1) % COLOUR_COUNT] as number,
  }));
  return shuffled(cards, random);
}
