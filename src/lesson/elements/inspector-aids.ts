import { cellAt } from '../../common/grid.js';
import type { InspectorAids } from '../../dom/inspectable.js';
import type { View } from '../core/game.js';
import type { lessonMachine } from '../core/lesson-machine.js';

export const inspectorAids: InspectorAids<typeof lessonMachine, View> = {
  // Attempts come from the game, which has a chart of its own.
  offers: () => [{ type: 'next' }, { type: 'practise' }],
  labelOf(event, { round }) {
    if (event.type !== 'attempt' || !round) return;
    const cells = [event.first, event.second].map((tile) => cellAt(tile, round.game.deal.columns));
    return cells.map(({ row, column }) => `${row},${column}`).join(' and ');
  },
  runningClock: () => undefined,
};
