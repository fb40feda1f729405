import { randomSeed } from '../../dom/seeds.js';
import type { Keyed } from '../../dom/settings.js';
import { checkPlan, type Plan } from '../core/world.js';

export interface WorldSettings extends Keyed {
  readonly plan: Plan;
}

/** Throws an error that names the first bad attribute. */
export function readSettings({ seed, size }: { seed: unknown; size: unknown }): WorldSettings {
  return { key: `${size} ${seed}`, plan: checkPlan({ seed: seed ?? randomSeed(), size }) };
}
