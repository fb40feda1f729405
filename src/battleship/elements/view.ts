import type { SnapshotFrom } from 'xstate';
import type { Problem } from '../../common/game-error.js';
import { isCutOff } from '../../online/outcomes.js';
import type { Sight } from '../core/duel.js';
import type { BattleshipState } from '../core/player-machine.js';
import type { Solo } from '../core/solo.js';
import type { tableMachine } from './table-machine.js';

/** One moment of a game: all that the element needs to draw it. */
export interface View {
  readonly state: BattleshipState;
  readonly sight: Sight | null;
  readonly computer: Solo | null;
  readonly room: string | null;
  readonly invitation: string | null;
  readonly isCutOff: boolean;
  readonly refusal: Problem | null;
  /** When the turn's time runs out, on the page's monotonic clock. */
  readonly deadline: number | null;
}

export function viewOf({ context }: SnapshotFrom<typeof tableMachine>): View {
  const { value, context: player } = context.player.getSnapshot();
  const connection = context.connection.getSnapshot();
  const { seat, invitation, refusal } = connection.context;
  return {
    state: typeof value === 'string' ? value : value.playing,
    sight: player.sight,
    computer: context.computer,
    room: seat?.room ?? null,
    invitation,
    isCutOff: isCutOff(connection),
    refusal,
    deadline: isCutOff(connection) ? null : context.deadline,
  };
}
