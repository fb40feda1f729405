import type { InspectorAids } from '../../dom/inspectable.js';
import type { View } from '../core/game.js';
import type { LessonMachine } from '../core/lesson-machine.js';

export const inspectorAids: InspectorAids<LessonMachine, View> = {
  // Moves come from the round's view.
  offers: () => [{ type: 'next' }, { type: 'practise' }],
  labelOf: (event) => (event.type === 'play' ? Object.values(event.move).join(' ') : undefined),
  runningClock: () => undefined,
};
