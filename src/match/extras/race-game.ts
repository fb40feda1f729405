// The race's chart as a session runs it.
import type { SnapshotFrom } from 'xstate';
import type { Game } from '../../common/session.js';
import type { InspectorAids } from '../../dom/inspectable.js';
import type { MatchHost } from '../index.js';
import { boardOf, type RaceContext, type RaceStage, raceMachine } from './race-machine.js';

export interface RaceView extends Pick<RaceContext, 'server' | 'status' | 'seenAt' | 'hosted'> {
  readonly stage: RaceStage | 'outside';
  /** The room's board with no seed, or `undefined` while its pairs are on their way. */
  readonly setup: MatchHost['deal'] | undefined;
}

/** From the countdown until the server has the player's last move, or time is up. */
export const isRacing = (view: RaceView | undefined): boolean =>
  view?.stage === 'countdown' || view?.stage === 'racing' || view?.stage === 'sending';

function viewOf({ value, context }: SnapshotFrom<typeof raceMachine>): RaceView {
  const { server, status, seenAt, hosted, pairs } = context;
  const { hasDeck, ...board } = boardOf(context) ?? {};
  const stage = typeof value === 'string' ? value : (value.seated.stage as RaceStage);
  const setup = hasDeck && !pairs ? undefined : { ...board, pairs };
  return { stage, server, status, seenAt, hosted, setup };
}

/** It has no events of its own for the page. */
export const raceGame: Game<typeof raceMachine, RaceView, never> = {
  machine: raceMachine,
  viewOf,
  changesOnDeal: () => [],
  changesBetween: () => [],
};

export const inspectorAids: InspectorAids<typeof raceMachine, RaceView> = {
  offers: () => [{ type: 'start' }, { type: 'rematch' }, { type: 'leave' }],
  labelOf: (event) => (event.type === 'play' ? Object.values(event.step).join(' ') : undefined),
  runningClock: () => undefined,
};
