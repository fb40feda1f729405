import type { MatchSave, MatchState } from '../index.js';

/** The same board, not yet started. */
export function unplayed(save: MatchSave): MatchSave {
  return { ...save, state: 'idle', elapsedMs: 0, attempts: [], active: null, hints: 0 };
}

export function isInProgress(state: MatchState): boolean {
  return state === 'running' || state === 'paused';
}

/** Cleared or lost. */
export function isOver(state: MatchState): boolean {
  return state === 'cleared' || state === 'exit';
}

export function isSolo(save: MatchSave | null): boolean {
  return (save?.players ?? 1) === 1;
}

/** The pictures and sounds that a board would fetch. */
export function mediaOf(save: MatchSave | null): string[] {
  return (save?.pairs ?? [])
    .flat()
    .flatMap((side) => (typeof side === 'string' ? [] : [side.image, side.audio]))
    .flatMap((url) => (url && !url.startsWith('data:') ? url : []));
}
