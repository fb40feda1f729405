import { type Cell, cellAt, indexOf } from '../../common/grid.js';
import type { Amounts, Rule } from './catalog.js';
import type { Situation } from './changes.js';
import type { Channel, Listener } from './channel.js';
import { type Fact, factsOf, picturesOf, type Subject } from './facts.js';
import {
  checkOrderName,
  isAllowed,
  judge,
  type Obstacle,
  type Order,
  orderNames,
} from './orders.js';
import { type Status, statusOf } from './status.js';
import { yieldOf } from './steps.js';
import { type Square, squareAt } from './world.js';
import type { WorldEvent } from './world-machine.js';

export type { Fact, Status, Subject };

/** An order as it stands on one square. */
export interface Terms {
  readonly name: string;
  readonly help: string;
  readonly cost: Amounts;
  readonly yield: Amounts;
  /** The least level that the square needs, and the most steps that a human will walk. */
  readonly level: number;
  readonly reach: number;
  /** Whether it is also one of the `errands`. */
  readonly aimed: boolean;
  readonly obstacle: Obstacle | 'busy' | null;
}

/** The running world behind a controller. */
export interface Model {
  readonly channel: Channel;
  /** The moment that the controller describes. */
  situation(): Situation;
  send(event: WorldEvent): boolean;
  newGame(seed: number): void;
}

/** All that a view can reach. It answers in copies, so nothing outside can change the model. */
export class Controller {
  readonly #model: Model;
  readonly #now: () => Situation;

  constructor(model: Model) {
    this.#model = model;
    this.#now = model.situation;
  }

  status(): Status {
    return statusOf(this.#now());
  }

  /** Where the humans stand, row by row. */
  humans(): Cell[] {
    const { census, world } = this.#now();
    return census.humans.map((index) => cellAt(index, world.size));
  }

  facts(subject: Subject, cell: Cell): Fact[] {
    return factsOf(this.#now().catalog, this.#square(cell), subject);
  }

  pictures(cell: Cell): string[] {
    return picturesOf(this.#now().catalog, this.#square(cell));
  }

  /** The names of the actions that can be ordered on a square now. */
  actions(cell: Cell): string[] {
    return this.#allowed(this.#now().catalog.actions, cell);
  }

  /** The names of the constructions that can be built on a square now. */
  constructions(cell: Cell): string[] {
    return this.#allowed(this.#now().catalog.constructions, cell);
  }

  /** Every order that suits a square, whether or not it can be given now. */
  terms(cell: Cell): Terms[] {
    const { world, catalog } = this.#now();
    return orderNames(catalog).flatMap((name) => {
      const verdict =
        !catalog.actions[name]?.builds && judge(world, catalog, this.#order(name, cell));
      return verdict ? this.#terms(name, cell, verdict.rule, verdict.reach, verdict.obstacle) : [];
    });
  }

  /** The actions that the human on a square can be sent to do on another, by their first rules. */
  errands(cell: Cell): Terms[] {
    const obstacle = this.#square(cell).human?.busy === false ? null : 'busy';
    return Object.entries(this.#now().catalog.actions).flatMap(([name, { aimed, rules, reach }]) =>
      aimed ? this.#terms(name, cell, rules?.[0] ?? {}, reach, obstacle) : [],
    );
  }

  /** `from` is where the human to send stands. Without it, the nearest free one goes. */
  act(name: string, cell: Cell, from?: Cell): boolean {
    const order = this.#order(checkOrderName(this.#now().catalog, name), cell, from);
    return this.#model.send({ type: 'act', ...order });
  }

  step(): boolean {
    return this.#model.send({ type: 'step' });
  }

  run(): boolean {
    return this.#model.send({ type: 'run' });
  }

  pause(): boolean {
    return this.#model.send({ type: 'pause' });
  }

  newGame(seed: number): void {
    this.#model.newGame(seed);
  }

  subscribe(listener: Listener): () => void {
    return this.#model.channel.subscribe(listener);
  }

  #index(cell: Cell): number {
    const { size } = this.#now().world;
    return indexOf(cell, size, size * size);
  }

  #square(cell: Cell): Square {
    return squareAt(this.#now().world, this.#index(cell));
  }

  #order(name: string, cell: Cell, from?: Cell): Order {
    return { name, index: this.#index(cell), ...(from && { from: this.#index(from) }) };
  }

  #terms(name: string, cell: Cell, rule: Rule, reach: number, obstacle: Terms['obstacle']): Terms {
    const { catalog } = this.#now();
    return {
      name,
      help: (catalog.actions[name] ?? catalog.constructions[name])?.help ?? '',
      cost: { ...rule.cost },
      yield: yieldOf(catalog, this.#square(cell), rule),
      level: rule.when?.level ?? 0,
      reach,
      aimed: catalog.actions[name]?.aimed ?? false,
      obstacle,
    };
  }

  #allowed(table: object, cell: Cell): string[] {
    const { world, catalog, state } = this.#now();
    const isOver = state === 'won' || state === 'lost';
    return Object.keys(table).filter(
      (name) => isAllowed(world, catalog, this.#order(name, cell)) && !isOver,
    );
  }
}
