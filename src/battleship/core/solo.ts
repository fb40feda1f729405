import { checkSeed, type Random, seededRandom } from '../../common/random.js';
import { checkedField, checkSave, checkVersion } from '../../common/saves.js';
import { chooseShot, type Level, levels } from './computer.js';
import {
  awaited,
  type Duel,
  GUEST,
  HOST,
  newDuel,
  type Order,
  obey,
  type Sight,
  seated,
  sightOf,
} from './duel.js';
import { type Fleet, SIZES } from './fleet.js';

const VERSION = 1;

export interface BattleshipSave {
  readonly version: number;
  readonly size: number;
  readonly seed: number;
  readonly level: Level;
  readonly state: Sight['state'];
  readonly fleet: Fleet;
  readonly hasBegun: boolean;
  readonly shots: readonly number[];
}

function duelWithComputer(size: number, random: Random): Duel {
  const duel = seated(seated(newDuel(size), '', random), '', random);
  return obey(duel, HOST, { type: 'ready', fleet: sightOf(duel, HOST).fleet }, random);
}

/** A game against the computer, which is the host, so the player fires first. It answers at once. */
export class Solo {
  readonly #level: Level;
  #seed: number;
  #random: Random;
  #duel: Duel;

  constructor(size: number, seed: number, level: Level) {
    this.#level = level;
    this.#seed = seed;
    this.#random = seededRandom(seed);
    this.#duel = duelWithComputer(size, this.#random);
  }

  get sight(): Sight {
    return sightOf(this.#duel, GUEST);
  }

  play(order: Order): void {
    if (order.type === 'rematch') {
      // The next seed, so that a save of the new game needs nothing of the last.
      this.#seed = (this.#seed + 1) | 0;
      this.#random = seededRandom(this.#seed);
      this.#duel = duelWithComputer(this.#duel.size, this.#random);
      return;
    }
    this.#obey(GUEST, order);
    if (awaited(this.#duel) !== HOST) return;
    this.#obey(HOST, {
      type: 'fire',
      cell: chooseShot(sightOf(this.#duel, HOST), this.#level, this.#random),
    });
  }

  save(): BattleshipSave {
    const { size, state, fleet, hasBegun, shots } = this.sight;
    return {
      version: VERSION,
      size,
      seed: this.#seed,
      level: this.#level,
      state,
      fleet,
      hasBegun,
      shots,
    };
  }

  #obey(seat: number, order: Order): void {
    this.#duel = obey(this.#duel, seat, order, this.#random);
  }
}

/** Replays a save through the rules. Throws an error that names what is wrong with it. */
export function loadSolo(data: unknown): Solo {
  checkVersion(data, VERSION);
  const { size, level, state, fleet, hasBegun, shots } = data as unknown as BattleshipSave;
  checkSave(SIZES.includes(size as 8), 'size');
  checkSave(levels.includes(level), 'level');
  checkSave(Array.isArray(shots) && shots.length <= size * size, 'shots');
  const solo = new Solo(
    size,
    checkedField('seed', () => checkSeed(data.seed)),
    level,
  );
  checkedField('fleet', () => solo.play({ type: hasBegun ? 'ready' : 'arrange', fleet }));
  for (const cell of shots) checkedField('shots', () => solo.play({ type: 'fire', cell }));
  if (state === 'lost') solo.play({ type: 'resign' });
  checkSave(solo.sight.state === state, 'state');
  return solo;
}
