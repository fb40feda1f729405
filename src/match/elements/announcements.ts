import type { Cell } from '../../common/grid.js';
import { formatTime } from '../../common/stopwatch.js';
import { fillIn } from '../../dom/messages.js';
import type { Change } from '../core/changes.js';
import type { Tile, View } from '../core/view.js';
import { faceName, type MatchMessages } from './messages.js';

/** What a screen reader says about the last thing that an action did. */
export function announcement([name, detail]: Change, view: View, messages: MatchMessages): string {
  const faceAt = (cell: Cell): string => {
    const tile = view.tiles.find(({ row, column }) => row === cell.row && column === cell.column);
    return faceName(tile as Tile, messages);
  };
  if (view.pairsLeft === 0) {
    return `${messages.cleared}: ${formatTime(view.elapsedMs)}. ${scoreText(view, messages)}`;
  }
  if (view.state !== 'running') return statusText(view, messages);
  if (name === 'tile-activate') return fillIn(messages.selected, { face: faceAt(detail) });
  if (name === 'tile-deactivate') return fillIn(messages.deselected, { face: faceAt(detail) });
  if (name === 'attempt' && !detail.matched) {
    return `${messages.miss} ${faceAt(detail.first)}, ${faceAt(detail.second)}`;
  }
  return name === 'attempt'
    ? statusText(view, messages)
    : `${messages.running} ${pairsText(view, messages)}`;
}

/** It gives the last verdict in words, for players who have turned motion off. */
export function statusText(view: View, messages: MatchMessages): string {
  const { state, lastAttempt } = view;
  if (state === 'idle') return messages.help;
  if (state === 'paused') return messages.paused;
  const verdict = lastAttempt ? `${lastAttempt.matched ? messages.match : messages.miss} ` : '';
  return verdict + pairsText(view, messages);
}

function pairsText({ pairsLeft }: View, messages: MatchMessages): string {
  return fillIn(messages.pairsLeft, { count: pairsLeft });
}

export function scoreText({ attempts, misses }: View, messages: MatchMessages): string {
  return fillIn(messages.score, { attempts, misses });
}
