// The class's chart as a session runs it: its view, and what the page is told.
import type { SnapshotFrom } from 'xstate';
import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import type { Problem } from '../../common/game-error.js';
import type { Game } from '../../common/session.js';
import type { Deck } from '../../deck/deck.js';
import type { InspectorAids } from '../../dom/inspectable.js';
import type { Phase } from '../../race/race.js';
import type { PupilPlay } from '../core/pupil-play.js';
import type { ClassSight } from '../core/sights.js';
import { type ClassContext, classMachine } from './class-machine.js';
import { joinUrlOf } from './code-links.js';

export type ClassState = 'outside' | 'entering' | Phase;

export interface ClassView
  extends Pick<ClassContext, 'status' | 'returns' | 'shownGame' | 'deck' | 'startedAt'> {
  readonly state: ClassState;
  /** A teacher's has the settings that are still on their way, so that names are hidden at once. */
  readonly sight: ClassSight | null;
  readonly joinUrl: string | null;
  readonly problem: Problem | null;
  readonly play: PupilPlay | null;
  readonly isPlaying: boolean;
  /** A round that is over stays in view for a moment. */
  readonly showsRound: boolean;
}

export interface ChangeDetails {
  'state-change': StateChange<ClassState>;
  progress: { readonly pairsLeft: number };
  deck: { readonly title: string | null; readonly lang: string | null };
  missed: { readonly deck: Deck };
}

type Change = ChangeOf<ChangeDetails & { error: Problem }>;

function sightOf({ sight, unanswered }: ClassContext['status']): ClassSight | null {
  if (sight?.role !== 'teacher') return sight;
  const changes = unanswered.map((order) => order.type === 'settings' && order.settings);
  return { ...sight, settings: Object.assign({}, sight.settings, ...changes) };
}

function viewOf({ value, context }: SnapshotFrom<typeof classMachine>): ClassView {
  const { status, returns, shownGame, deck, play, problem, deckProblem, publicUrl, startedAt } =
    context;
  const phase =
    typeof value === 'string' ? value : 'inRoom' in value ? value.inRoom.phase : 'outside';
  const racing = typeof phase === 'object' && phase.racing;
  return {
    state: racing ? 'racing' : (phase as ClassState),
    status,
    returns,
    shownGame,
    sight: sightOf(status),
    deck,
    joinUrl: status.sight && joinUrlOf(publicUrl, status.sight.code),
    problem: problem ?? deckProblem,
    startedAt,
    play,
    isPlaying: racing === 'playing',
    showsRound: racing === 'playing' || racing === 'resting',
  };
}

function changesBetween(before: ClassView | undefined, after: ClassView): Change[] {
  const { deck, play, problem } = after;
  const changes: Change[] = stateChanges(before?.state ?? 'outside', after.state);
  if (deck && deck !== before?.deck)
    changes.push(['deck', { title: deck.title ?? null, lang: deck.lang ?? null }]);
  if (play && before?.isPlaying && play.steps.length > (before.play?.steps.length ?? 0))
    changes.push(['progress', { pairsLeft: play.progress.queue.length }]);
  if (problem && problem !== before?.problem)
    changes.push(['error', { code: problem.code, message: problem.message }]);
  return changes;
}

export const classGame: Game<typeof classMachine, ClassView, Change> = {
  machine: classMachine,
  viewOf,
  changesOnDeal: changesBetween,
  changesBetween,
};

export const inspectorAids: InspectorAids<typeof classMachine, ClassView> = {
  offers({ sight }) {
    const next = { lobby: 'start', countdown: 'end', racing: 'end', over: 'rematch' } as const;
    const order = sight && { type: next[sight.phase], heat: sight.heat };
    return order ? [{ type: 'order', order }, { type: 'leave' }] : [];
  },
  labelOf: (event) => (event.type === 'order' ? event.order.type : undefined),
  runningClock: () => undefined,
};
