/** Adds a land, a resource, a construction and an action to a copy of the catalogs. */
export function withClay(original) {
  const catalog = structuredClone(original);
  catalog.resources.clay = { start: 1 };
  catalog.evolution.lands.marsh = { level: 'mud', growth: 50, share: 8 };
  catalog.evolution.rules.push({
    when: { land: ['grass'], construction: false, near: { land: ['water'] } },
    becomes: { land: 'marsh' },
    news: 'The shore has silted up.',
  });
  catalog.actions.dig = {
    reach: 6,
    rules: [{ when: { land: ['marsh'], level: 50 }, yield: { clay: 3 }, add: -50 }],
  };
  catalog.constructions.kiln = {
    when: { land: ['grass'] },
    cost: { clay: 2 },
    work: { cost: { clay: 1 }, yield: { stone: 2 } },
  };
  return catalog;
}
