import type { Problem } from '../../common/game-error.js';
import { causeOf, isolated, say } from '../../dom/messages.js';
import type { RoomSettings } from '../core/classroom.js';
import type { PupilRow } from '../core/sights.js';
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
  { hidesNames }: Partial<RoomSettings>,
  messages: ClassMessages,
): string {
  return hidesNames ? say(messages, 'unnamed', { number: id }) : name;
}

/** Such as "Animals · 30 Dec, 10:15". */
export function titleAndTime(
  title: string | undefined,
  time: number | undefined,
  messages: ClassMessages,
): string {
  const format = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  const when = time ? ` · ${new Date(time).toLocaleString(undefined, format)}` : '';
  return isolated(title ?? messages.title) + when;
}
