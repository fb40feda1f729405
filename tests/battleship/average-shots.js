import { chooseShot } from '../../src/battleship/core/computer.ts';
import { sunkBy } from '../../src/battleship/core/duel.ts';
import { cellsOf, randomFleet } from '../../src/battleship/core/fleet.ts';
import { seededRandom } from '../../src/common/random.ts';

/** The mean number of shots that a level takes to sink a random 10×10 fleet. */
export function averageShots(level, games) {
  let total = 0;
  for (let seed = 0; seed < games; seed++) {
    const random = seededRandom(seed);
    const fleet = randomFleet(10, random);
    const occupied = fleet.flatMap((ship, kind) => cellsOf(ship, kind, 10));
    const [shots, hits] = [[], []];
    for (; hits.length < occupied.length; total++) {
      const cell = chooseShot(
        { size: 10, shots, hits, sunk: sunkBy(shots, fleet, 10) },
        level,
        random,
      );
      shots.push(cell);
      if (occupied.includes(cell)) hits.push(cell);
    }
  }
  return total / games;
}
