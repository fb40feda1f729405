import { range } from '../../common/numbers.js';
import { formatTime } from '../../common/stopwatch.js';
import type { InspectorAids } from '../../dom/inspectable.js';
import type { tableMachine } from './table-machine.js';
import type { View } from './view.js';
import { cellName } from './wording.js';

export const inspectorAids: InspectorAids<typeof tableMachine, View> = {
  offers: ({ sight }) =>
    sight
      ? [
          { type: 'ready', fleet: sight.fleet },
          ...(['resign', 'rematch', 'leave'] as const).map((type) => ({ type })),
          ...range(sight.size ** 2).map((cell) => ({ type: 'fire' as const, cell })),
        ]
      : [],
  labelOf: (event, { sight }) =>
    sight && event.type === 'fire' ? cellName(event.cell, sight.size) : undefined,
  runningClock: ({ context: { deadline } }) =>
    deadline === null ? undefined : `${formatTime(Math.max(0, deadline - performance.now()))} left`,
};
