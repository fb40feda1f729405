export { generate } from './generator.js';
export { grade } from './logic.js';
export { parse } from './parse.js';
export { begin } from './rules.js';
export { type SudokuEvent, sudokuMachine } from './session-machine.js';
export { countSolutions, solve } from './solver.js';
export type { Difficulty } from './techniques.js';
