import { assertEvent, assign, setup } from 'xstate';
import type { Catalog } from './catalog.js';
import { type Census, censusOf } from './census.js';
import { evolve, type Report } from './evolution.js';
import { stocked } from './founding.js';
import { isAllowed, type Order, obey } from './orders.js';
import type { Outcome } from './steps.js';
import type { World } from './world.js';

export type WorldState = 'idle' | 'paused' | 'running' | 'won' | 'lost';

export interface Progress extends Outcome {
  readonly catalog: Catalog;
  readonly census: Census;
  readonly report: Report | null;
}

/** A saved world comes with what its last turn brought. */
export interface Opening {
  readonly world: World;
  readonly catalog: Catalog;
  readonly report?: Report | null | undefined;
  readonly news?: readonly string[] | undefined;
}

export type WorldEvent = (Order & { type: 'act' }) | { type: 'step' | 'run' | 'pause' };

/** Its catalogs have passed `checkCatalog`. */
export type LearnEvent = { type: 'learn'; catalog: Catalog };

/** Long enough to give an order or two between turns. */
const TURN_MS = 3000;

function counted<Next extends Outcome>(next: Next, catalog: Catalog): Next & { census: Census } {
  return { ...next, census: censusOf(next.world, catalog) };
}

export const worldMachine = setup({
  types: {
    input: {} as Opening,
    context: {} as Progress,
    events: {} as WorldEvent | LearnEvent,
  },
  delays: { turnTime: TURN_MS },
  guards: {
    isAllowed: ({ context: { world, catalog }, event }) =>
      event.type === 'act' && isAllowed(world, catalog, event),
    hasGrown: ({ context: { census, catalog } }) =>
      census.humans.length >= catalog.evolution.goal.humans,
    hasDiedOut: ({ context }) => !context.census.humans.length,
    isOutOfTime: ({ context: { world, catalog } }) => world.turn >= catalog.evolution.goal.turns,
  },
  actions: {
    obey: assign(({ context: { world, catalog }, event }) => {
      assertEvent(event, 'act');
      return counted(obey(world, catalog, event), catalog);
    }),
    evolve: assign(({ context: { world, catalog } }) => counted(evolve(world, catalog), catalog)),
    learn: assign(({ context: { world }, event }) => {
      assertEvent(event, 'learn');
      const { catalog } = event;
      return counted(
        {
          world: { ...world, stock: stocked(catalog, world.stock) },
          catalog,
          changed: [],
          news: [],
        },
        catalog,
      );
    }),
  },
}).createMachine({
  id: 'world',
  context: ({ input: { world, catalog, news = [], report = null } }) =>
    counted({ world, catalog, changed: [], news, report }, catalog),
  initial: 'idle',
  states: {
    idle: {
      on: {
        act: { guard: 'isAllowed', target: 'playing', actions: 'obey' },
        step: { target: 'playing', actions: 'evolve' },
        run: 'playing.running',
      },
    },
    playing: {
      initial: 'paused',
      always: [
        { guard: 'hasGrown', target: 'won' },
        { guard: 'hasDiedOut', target: 'lost' },
        { guard: 'isOutOfTime', target: 'lost' },
      ],
      on: { act: { guard: 'isAllowed', actions: 'obey' }, learn: { actions: 'learn' } },
      states: {
        paused: { on: { step: { actions: 'evolve' }, run: 'running' } },
        running: {
          after: { turnTime: { target: 'running', reenter: true, actions: 'evolve' } },
          on: { step: { target: 'running', reenter: true, actions: 'evolve' }, pause: 'paused' },
        },
      },
    },
    won: { type: 'final' },
    lost: { type: 'final' },
  },
});
