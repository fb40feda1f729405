import actions from './catalogs/actions.json' with { type: 'json' };
import constructions from './catalogs/constructions.json' with { type: 'json' };
import evolution from './catalogs/evolution.json' with { type: 'json' };
import resources from './catalogs/resources.json' with { type: 'json' };

/** Amounts by resource. */
export type Amounts = Record<string, number>;

/** What must be true of a square. Every part is optional. */
export interface Condition {
  land?: string[];
  /** One of these, or any (`true`), or none (`false`). */
  construction?: string[] | boolean;
  human?: boolean;
  /** The least level. */
  level?: number;
  /** True of at least one of the eight neighbours. */
  near?: Condition;
}

export interface Rule {
  when?: Condition;
  /** In percent. Only the evolution's own rules have one. */
  chance?: number;
  cost?: Amounts;
  yield?: Amounts;
  /** Added to the square's level. */
  add?: number;
  becomes?: { land?: string; construction?: string | boolean };
  news?: string;
}

export interface Action {
  help?: string;
  /** How many steps a human will walk to do it. */
  reach: number;
  /** Offered on a human too, and then aimed at a square. */
  aimed?: boolean;
  /** Takes its rules from the constructions. */
  builds?: boolean;
  /** The first that fits the square is the one that runs. */
  rules?: Rule[];
}

export interface Construction {
  help?: string;
  picture?: string;
  when?: Condition;
  cost?: Amounts;
  salvage?: Amounts;
  beds?: number;
  /** What a free human does here each turn. */
  work?: Rule;
}

export interface Land {
  /** What its level is called. */
  level?: string;
  /** Added to the level each turn. */
  growth?: number;
  /** The percentage of a new map that it covers. */
  share?: number;
  blocks?: boolean;
  /** For levels from 0 up. The last is for 100 alone. */
  pictures?: string[];
}

export interface Resource {
  start?: number;
  /** The percentage that is lost each turn. */
  decay?: number;
  picture?: string;
}

export type Concern = 'opening' | 'starving' | 'hungry' | 'crowded' | 'growing';

export interface Evolution {
  lands: Record<string, Land>;
  rules: Rule[];
  humans: {
    names: string[];
    eats: Amounts;
    /** The health that a missed meal costs, and that a meal gives back. */
    hunger: number;
    /** From this age, `frailty` is the chance of dying each turn. */
    lifespan: number;
    frailty: number;
    birth: { chance: number; cost?: Amounts };
    /** How far a human goes to work. */
    reach: number;
    /** Chores that everyone does, with an order or without. */
    work: Rule[];
  };
  start: { land: string; humans: number; constructions: string[] };
  goal: { humans: number; turns: number };
  advice?: Partial<Record<Concern, string>>;
}

/** All that a world knows. */
export interface Catalog {
  actions: Record<string, Action>;
  constructions: Record<string, Construction>;
  evolution: Evolution;
  resources: Record<string, Resource>;
}

// The compiler misreads the JSON's mixed lists, so a test puts these through `checkCatalog`.
export const defaultCatalog = {
  actions,
  constructions,
  evolution,
  resources,
} as unknown as Catalog;

export function isSameCatalog(a: Catalog, b: Catalog): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
