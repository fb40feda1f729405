import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import { type Cell, cellAt } from '../../common/grid.js';
import { shipKinds } from '../core/fleet.js';
import type { BattleshipState } from '../core/player-machine.js';
import type { View } from './view.js';
import { hiddenWaters, kindAt, ownWaters, type Waters } from './wording.js';

type Shot = Cell & { readonly hit: boolean; readonly sunk: string | null };

export interface ChangeDetails {
  fire: Shot;
  incoming: Shot;
  'state-change': StateChange<BattleshipState>;
}

export type Change = ChangeOf<ChangeDetails>;

function shotsSince(
  count: number,
  name: 'fire' | 'incoming',
  { size, shots, hits, sunk }: Waters,
): Change[] {
  return shots.slice(count).map((cell) => {
    const wreck = shipKinds[kindAt(sunk, cell, size)]?.name ?? null;
    return [name, { ...cellAt(cell, size), hit: hits.includes(cell), sunk: wreck }];
  });
}

/** Shots from before a player sat down are history, not news. */
export function changesBetween(before: View, { state, sight, computer }: View): Change[] {
  const changes: Change[] = [];
  if (sight && before.sight?.round === sight.round && computer === before.computer) {
    changes.push(
      ...shotsSince(before.sight.shots.length, 'fire', hiddenWaters(sight)),
      ...shotsSince(before.sight.incoming.length, 'incoming', ownWaters(sight)),
    );
  }
  return [...changes, ...stateChanges(before.state, state)];
}

export function changesOnDeal(before: View | undefined, { state }: View): Change[] {
  return stateChanges(before?.state ?? 'lobby', state);
}
