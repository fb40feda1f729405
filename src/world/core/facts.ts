import type { Catalog } from './catalog.js';
import { FULL, type Square } from './world.js';

export type Subject = 'square' | 'construction' | 'human';

export type Fact = { readonly name: string } & (
  | { readonly kind: 'boolean'; readonly value: boolean }
  | { readonly kind: 'percentage'; readonly value: number }
  | { readonly kind: 'string'; readonly value: string }
);

/** Empty when there is no such thing on the square. The first fact says what the thing is. */
export function factsOf(catalog: Catalog, square: Square, subject: Subject): Fact[] {
  const { land, level, construction, human } = square;
  const facts: Fact[] = [];
  const add = (name: string | undefined, value: boolean | number | string | undefined): void => {
    const kind = typeof value === 'number' ? 'percentage' : typeof value;
    if (name && value !== undefined) facts.push({ name, kind, value } as Fact);
  };
  if (subject === 'square') {
    const known = catalog.evolution.lands[land];
    add('land', land);
    add(known?.level, level);
    add('walkable', !known?.blocks);
  } else if (subject === 'construction' && construction) {
    const known = catalog.constructions[construction];
    add('construction', construction);
    add('use', known?.help);
    add('workplace', Boolean(known?.work));
  } else if (subject === 'human' && human) {
    add('name', human.name);
    add('health', human.health);
    add('age', String(human.age));
    add('free', !human.busy);
  }
  return facts;
}

/** The names of what to draw on a square, from the ground up. */
export function picturesOf(catalog: Catalog, square: Square): string[] {
  const { land, level, construction, human } = square;
  const stages = catalog.evolution.lands[land]?.pictures ?? [land];
  const pictures = [stages[Math.floor((level * (stages.length - 1)) / FULL)] as string];
  if (construction) pictures.push(catalog.constructions[construction]?.picture ?? construction);
  if (human) pictures.push(human.busy ? 'busy human' : 'human');
  if (human && human.health < FULL) pictures.push('hunger');
  return pictures;
}
