import type { ChangeDetails } from './core/changes.js';
import type { SudokuBoard } from './elements/sudoku-board.js';
import type { SudokuGame } from './elements/sudoku-game.js';
import './register.js';

export type { SudokuSave } from './core/save.js';
export type { SudokuCell, SudokuState } from './core/view.js';
export type { SudokuMessages } from './elements/messages.js';
export { SudokuBoard } from './elements/sudoku-board.js';
export { SudokuGame } from './elements/sudoku-game.js';
export type { SudokuHint } from './elements/wording.js';

type EventDetails = ChangeDetails & {
  error: { readonly code: string; readonly message: string };
  write: ChangeDetails['change'];
};

export type SudokuEventMap = {
  [Name in keyof EventDetails as `sudoku-${Name}`]: CustomEvent<EventDetails[Name]>;
};

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-game': SudokuGame;
    'sudoku-board': SudokuBoard;
  }
  interface GlobalEventHandlersEventMap extends SudokuEventMap {}
}
