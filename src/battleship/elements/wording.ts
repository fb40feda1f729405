import { fillIn, isolated, say } from '../../dom/messages.js';
import { type Order, type Sight, sunkBy } from '../core/duel.js';
import { cellsOf, type Ship, shipKinds } from '../core/fleet.js';
import type { BattleshipMessages } from './messages.js';
import type { View } from './view.js';

/** One side's sea, as one player knows it. */
export interface Waters {
  readonly size: number;
  readonly ships: readonly (Ship | null)[];
  readonly sunk: readonly (Ship | null)[];
  readonly shots: readonly number[];
  readonly hits: readonly number[];
  /** A shot that the judge has yet to answer. */
  readonly aimed?: number;
}

export function ownWaters({ size, fleet, incoming }: Sight): Waters {
  const hits = incoming.filter((cell) => kindAt(fleet, cell, size) >= 0);
  return { size, ships: fleet, sunk: sunkBy(incoming, fleet, size), shots: incoming, hits };
}

export function hiddenWaters({ size, sunk, shots, hits }: Sight): Waters {
  return { size, ships: sunk, sunk, shots, hits };
}

/** Which ship lies on a cell, or -1. */
export function kindAt(ships: readonly (Ship | null)[], cell: number, size: number): number {
  return ships.findIndex((ship, kind) => ship && cellsOf(ship, kind, size).includes(cell));
}

/** Such as "C5": a letter for the column and a number for the row. */
export function cellName(cell: number, size: number): string {
  return String.fromCharCode(65 + (cell % size)) + (Math.floor(cell / size) + 1);
}

export function shipName(kind: number, messages: BattleshipMessages): string {
  const name = shipKinds[kind]?.name;
  return name ? messages[name] : '';
}

export function outcomeAt(
  { size, sunk, hits }: Waters,
  cell: number,
  messages: BattleshipMessages,
): string {
  const ship = shipName(kindAt(sunk, cell, size), messages);
  if (ship) return say(messages, 'sunk', { ship });
  return hits.includes(cell) ? messages.hit : messages.miss;
}

export function rivalOf({ computer, sight }: View, messages: BattleshipMessages): string {
  return computer ? messages.computer : (sight?.opponent ?? messages.nobody);
}

export function aimedCell(unanswered: readonly Order[]): number | undefined {
  return unanswered.flatMap((order) => (order.type === 'fire' ? order.cell : []))[0];
}

/** It stands in for the status, which may have stopped being true. */
export function offlineText(
  unanswered: readonly Order[],
  size: number | undefined,
  messages: BattleshipMessages,
): string {
  if (!unanswered.length) return messages.reconnecting;
  const cell = aimedCell(unanswered);
  const waiting =
    cell === undefined || !size
      ? messages.unsent
      : say(messages, 'unsentShot', { cell: cellName(cell, size) });
  return `${messages.reconnecting} ${waiting}`;
}

/** The last shot of each side, then what happens now. `isFiring` while a shot is on its way. */
export function statusText(
  sight: Sight,
  opponent: string,
  isFiring: boolean,
  messages: BattleshipMessages,
): string {
  const { state, size, ending, rematch } = sight;
  const shot = (key: 'yourShot' | 'theirShot', waters: Waters): string | undefined => {
    const cell = waters.shots.at(-1);
    return cell === undefined
      ? undefined
      : say(messages, key, {
          cell: cellName(cell, size),
          outcome: outcomeAt(waters, cell, messages),
        });
  };
  const shots = [shot('yourShot', hiddenWaters(sight)), shot('theirShot', ownWaters(sight))];
  const isTheirsLast = state === 'aiming' || state === 'lost';
  const now = state === 'waiting' && sight.opponent === null ? messages.alone : messages[state];
  const absence = sight.opponentLeft ? messages.left : 'opponentAway' in sight && messages.away;
  const parts = [
    // On a phone, the opponent's sea and name are out of sight while ships are placed.
    state === 'placing' && sight.opponent && !absence && messages.here,
    ...(ending && ending !== 'sunk'
      ? [messages[`${state}-${ending}` as 'won-time']]
      : isTheirsLast
        ? shots
        : shots.reverse()),
    !(isFiring && state === 'aiming') && now,
    !sight.opponentLeft && rematch && messages[rematch],
    absence,
  ];
  // Isolated, so that a name in a right-to-left script doesn't reorder the sentence.
  return fillIn(parts.filter(Boolean).join(' '), { opponent: isolated(opponent) });
}
