import type { EventMap } from '../dom/events.js';
import type { ChangeDetails } from './core/changes.js';
import type { SudokuBoard } from './elements/sudoku-board.js';
import type { SudokuGame } from './elements/sudoku-game.js';
import './register.js';

export type { SudokuState } from './core/rules.js';
export type { SudokuSave } from './core/save.js';
export type { SudokuEvent } from './core/session-machine.js';
export type { SudokuCell } from './core/view.js';
export type { SudokuMessages } from './elements/messages.js';
export { SudokuBoard } from './elements/sudoku-board.js';
export { SudokuGame } from './elements/sudoku-game.js';
export type { SudokuHint } from './elements/wording.js';

export type SudokuEventMap = EventMap<'sudoku', ChangeDetails & { write: ChangeDetails['change'] }>;

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-game': SudokuGame;
    'sudoku-board': SudokuBoard;
  }
  interface GlobalEventHandlersEventMap extends SudokuEventMap {}
}
