import type { Problem } from '../../common/game-error.js';
import { causeOf, numeral, say } from '../../dom/messages.js';
import { hasPlayed } from '../../race/places.js';
import type { PupilRow, TeacherSight } from '../core/sights.js';
import type { ClassMessages } from './messages.js';

const refusalKeys: Readonly<Record<string, keyof ClassMessages>> = {
  'no-room': 'wrongCode',
  'invalid-name': 'badName',
  'name-taken': 'nameTaken',
  'room-locked': 'locked',
  'room-full': 'full',
  'room-closed': 'closed',
  removed: 'removed',
  'too-large': 'tooLarge',
  'too-fast': 'busy',
  'server-full': 'busy',
  'no-server': 'noServer',
  unavailable: 'noServer',
  'server-error': 'noServer',
};

/** A refusal with no key of its own, such as one that names a bad picture, keeps the server's words. */
export function refusalText(problem: Problem, messages: ClassMessages): string {
  return say(messages, refusalKeys[problem.code] ?? 'refused', {
    message: causeOf(messages, problem),
  });
}

/** What the projector calls a pupil. */
export function shownName(
  { id, name }: PupilRow,
  { settings }: TeacherSight,
  messages: ClassMessages,
): string {
  return settings.hidesNames ? say(messages, 'unnamed', { number: id }) : name;
}

/** A pupil who has tried nothing has no place yet. */
export function placeText(row: PupilRow & { place: number }, messages: ClassMessages): string {
  return hasPlayed(row) ? numeral(messages, row.place) : '–';
}
