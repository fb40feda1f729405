import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import { type Cell, cellAt } from '../../common/grid.js';
import type { LearnEvent, Progress, WorldEvent, WorldState } from './world-machine.js';

/** A world's state and progress at one moment. */
export interface Situation extends Progress {
  readonly state: WorldState;
}

interface Tally {
  readonly turn: number;
  readonly population: number;
}

export interface ChangeDetails {
  deal: { readonly seed: number };
  act: Cell & { readonly name: string };
  change: { readonly squares: readonly Cell[] };
  turn: Tally;
  'state-change': StateChange<WorldState>;
  end: Tally & { readonly won: boolean };
}

export type Change = ChangeOf<ChangeDetails>;

export function changesBetween(
  before: Situation,
  after: Situation,
  cause: WorldEvent | LearnEvent,
): Change[] {
  const { state, world, census, changed } = after;
  const tally = { turn: world.turn, population: census.humans.length };
  const changes: Change[] = [];
  if (cause.type === 'act' && world !== before.world) {
    changes.push(['act', { name: cause.name, ...cellAt(cause.index, world.size) }]);
  }
  if (changed !== before.changed && changed.length) {
    changes.push(['change', { squares: changed.map((index) => cellAt(index, world.size)) }]);
  }
  if (world.turn !== before.world.turn) changes.push(['turn', tally]);
  changes.push(...stateChanges(before.state, state));
  if (state === 'won' || state === 'lost')
    changes.push(['end', { won: state === 'won', ...tally }]);
  return changes;
}

/** A restored ending is not a new one. */
export function changesOnDeal(
  before: Situation | undefined,
  { world, state }: Situation,
): Change[] {
  return [['deal', { seed: world.seed }], ...stateChanges(before?.state ?? 'idle', state)];
}
