// Scripted players. Each sees only the controller, as the view does, and gives one turn's orders.
import { seededRandom } from '../../src/common/random.js';
import { createController } from '../../src/world/core/index.js';

/** The squares within seven of the settlement's middle, nearest first. */
function homeSquares(world) {
  const { size } = world.status();
  const humans = world.humans();
  const mean = (key) => humans.reduce((sum, cell) => sum + cell[key], 0) / humans.length;
  const middle = { row: mean('row'), column: mean('column') };
  const distance = ({ row, column }) => Math.hypot(row - middle.row, column - middle.column);
  return Array.from({ length: size * size }, (_, index) => ({
    row: Math.floor(index / size),
    column: index % size,
  }))
    .filter((cell) => distance(cell) <= 7)
    .sort((a, b) => distance(a) - distance(b));
}

/** Follows the advice on the screen: food first, then beds, then the wood for them. */
export function sensibleOrder(world) {
  const { population, beds, stock, goal } = world.status();
  const { food, wood } = Object.fromEntries(stock.map(({ name, amount }) => [name, amount]));
  const squares = homeSquares(world).map((cell) => {
    const [land, level] = world.facts('square', cell).map(({ value }) => value);
    return { cell, land, level };
  });
  const fields = squares.filter(({ land }) => land === 'field').length;
  const needsWood = beds < goal.humans && wood < 16;
  const wishes = [
    food < population && ['gather', ({ land, level }) => land !== 'mountain' && level >= 50],
    fields < 0.8 * population + 1 && ['plant', ({ land }) => land === 'grass'],
    beds < Math.min(population + 4, goal.humans) &&
      wood >= 8 && ['hut', ({ land }) => land === 'grass'],
    needsWood && ['fell', ({ land, level }) => land === 'forest' && level === 100],
    needsWood && ['fell', ({ land, level }) => land === 'forest' && level >= 50],
  ];
  for (const [name, suits] of wishes.filter(Boolean)) {
    const isOpen = ({ cell }) =>
      world.terms(cell).some((terms) => terms.name === name && !terms.obstacle);
    const square = squares.find((each) => suits(each) && isOpen(each));
    if (square) return { name, cell: square.cell };
  }
}

/** Any order that is allowed, on any square near home. */
function randomOrder(world, random) {
  const squares = homeSquares(world);
  for (let tries = 0; tries < 20; tries++) {
    const cell = squares[random(squares.length)];
    const open = world.terms(cell).filter(({ obstacle }) => !obstacle);
    if (open.length) return { name: open[random(open.length)].name, cell };
  }
}

export const players = { sensible: sensibleOrder, random: randomOrder, idle: () => undefined };

/** Plays a world to its end, and returns its last status and how many orders it took. */
export function play(choose, seed, ordersATurn = Infinity) {
  const world = createController({ seed });
  const random = seededRandom(seed);
  let orders = 0;
  do {
    for (let given = 0; given < ordersATurn; given++) {
      const order = choose(world, random);
      if (!order || !world.act(order.name, order.cell)) break;
      orders++;
    }
  } while (world.step() && world.status().state === 'paused');
  return { ...world.status(), orders };
}

export function playSeeds(choose, count, ordersATurn) {
  return Array.from({ length: count }, (_, seed) => play(choose, seed + 1, ordersATurn));
}
