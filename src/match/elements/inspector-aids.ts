import { type InspectorAids, runningStopwatch } from '../../dom/inspectable.js';
import type { sessionMachine } from '../core/session-machine.js';
import type { View } from '../core/view.js';

export const inspectorAids: InspectorAids<typeof sessionMachine, View> = {
  offers: ({ tiles }) => [
    ...(['start', 'pause', 'resume', 'exit', 'hint'] as const).map((type) => ({ type })),
    ...tiles.map((_, index) => ({ type: 'pick' as const, index })),
  ],
  labelOf(event, { tiles }) {
    const nameOf = (index: number): string | undefined =>
      tiles[index] && `${tiles[index].row},${tiles[index].column}`;
    if (event.type === 'attempt') return `${nameOf(event.first)} and ${nameOf(event.second)}`;
    return event.type === 'pick' ? nameOf(event.index) : undefined;
  },
  runningClock: ({ context }) => runningStopwatch(context.stopwatch),
};
