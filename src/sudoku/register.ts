import { register } from '../dom/register.js';
import { SudokuBoard } from './elements/sudoku-board.js';
import { SudokuGame } from './elements/sudoku-game.js';

register({ 'sudoku-board': SudokuBoard, 'sudoku-game': SudokuGame });
