import { cellAt } from '../../common/grid.js';
import type { InspectorAids } from '../../dom/inspectable.js';
import { runningStopwatch } from '../../dom/inspectable.js';
import { DIGITS } from '../core/grid.js';
import type { SudokuEvent, sudokuMachine } from '../core/session-machine.js';
import type { View } from '../core/view.js';

const commands = ['start', 'pause', 'resume', 'undo', 'redo', 'hint', 'bringBack'] as const;

export const inspectorAids: InspectorAids<typeof sudokuMachine, View> = {
  offers: ({ cells }) => [
    ...commands.map((type) => ({ type })),
    ...cells.flatMap(({ digit: written }, cell): SudokuEvent[] =>
      written
        ? [{ type: 'enter', cell, digit: 0 }]
        : DIGITS.flatMap((digit) => [
            { type: 'enter', cell, digit },
            { type: 'mark', cell, digit },
          ]),
    ),
  ],
  labelOf(event) {
    if (event.type !== 'enter' && event.type !== 'mark') return;
    const { row, column } = cellAt(event.cell, 9);
    return `${event.digit} at ${row},${column}`;
  },
  runningClock: ({ context }) => runningStopwatch(context.stopwatch),
};
