import { range } from '../../common/numbers.js';
import { formatTime } from '../../common/stopwatch.js';
import type { InspectorAids } from '../../dom/inspectable.js';
import { type Level, levels } from '../core/computer.js';
import { Solo } from '../core/solo.js';
import type { tableMachine } from './table-machine.js';
import type { View } from './view.js';
import { cellName } from './wording.js';

export const inspectorAids = (
  newComputer: (level: Level) => Solo,
): InspectorAids<typeof tableMachine, View> => ({
  offers: ({ sight }) =>
    sight
      ? [
          { type: 'ready', fleet: sight.fleet },
          ...(['resign', 'rematch', 'leave'] as const).map((type) => ({ type })),
          ...range(sight.size ** 2).map((cell) => ({ type: 'fire' as const, cell })),
        ]
      : levels.map((level) => ({ type: 'playComputer', computer: newComputer(level) })),
  labelOf(event, { sight }) {
    if (event.type === 'fire') return sight ? cellName(event.cell, sight.size) : undefined;
    const computer = event.type === 'playComputer' && event.computer;
    return computer instanceof Solo ? computer.save().level : undefined;
  },
  runningClock: ({ context: { deadline } }) =>
    deadline === null ? undefined : `${formatTime(Math.max(0, deadline - performance.now()))} left`,
});
