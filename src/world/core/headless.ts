import type { Timers } from '../../common/timers.js';
import { checkCatalog } from './check-catalog.js';
import { Controller } from './controller.js';
import { Simulation } from './simulation.js';

const stoppedClock: Timers = { setTimeout() {}, clearTimeout() {} };

export interface Settings {
  readonly seed: number;
  readonly size?: number;
  readonly catalog?: unknown;
  /** Without them, only `step()` brings a turn. */
  readonly timers?: Timers;
}

/** A world with no element, for scripted players and other views. */
export function createController({
  catalog,
  timers = stoppedClock,
  ...plan
}: Settings): Controller {
  const simulation = new Simulation({ timers, record() {}, played() {} });
  if (catalog) simulation.catalog = checkCatalog(catalog);
  simulation.deal(plan);
  return new Controller(simulation, () => simulation.shown);
}
