import { averageShots } from '../../battleship/average-shots.js';
import { printFigures, printTarget } from '../report.js';

export function run() {
  const shots = Object.fromEntries(
    ['easy', 'medium', 'hard'].map((level) => [level, averageShots(level, 10_000)]),
  );
  printFigures('Mean shots to sink 10,000 random 10×10 fleets', shots);
  printTarget('hard', shots.hard, { atMost: 45 });
}
