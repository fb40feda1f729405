import type { Cell } from '../../common/grid.js';
import { formatTime } from '../../common/stopwatch.js';
import { fillIn } from '../../dom/messages.js';
import type { Change } from '../core/changes.js';
import type { Tile, View } from '../core/view.js';
import { faceName, type MatchMessages, tileName } from './messages.js';

/** What a screen reader says about the last thing that an action did. */
export function announcement([name, detail]: Change, view: View, messages: MatchMessages): string {
  const tileAt = (cell: Cell): Tile =>
    view.tiles.find(({ row, column }) => row === cell.row && column === cell.column) as Tile;
  const faceAt = (cell: Cell): string => faceName(tileAt(cell), messages);
  if (view.pairsLeft === 0) {
    return `${messages.cleared}: ${formatTime(view.elapsedMs)}. ${scoreText(view, messages)}`;
  }
  if (name === 'tile-activate') return fillIn(messages.selected, { face: faceAt(detail) });
  if (name === 'tile-deactivate') return fillIn(messages.deselected, { face: faceAt(detail) });
  if (name === 'hint')
    return detail.tiles.map((cell) => tileName(tileAt(cell), messages)).join('. ');
  if (name === 'attempt' && view.verdict === 'miss') {
    return `${messages.miss} ${faceAt(detail.first)}, ${faceAt(detail.second)}`;
  }
  return statusText(name === 'attempt' ? view : { ...view, verdict: undefined }, messages);
}

/** It gives the last verdict in words, for players who have turned motion off. */
export function statusText(
  { state, variant, verdict, pairsLeft }: View,
  messages: MatchMessages,
): string {
  if (state === 'idle') return messages[`${variant}Help` as 'help'] ?? messages.help;
  if (state === 'paused') return messages.paused;
  return `${messages[verdict ?? 'running']} ${fillIn(messages.pairsLeft, { count: pairsLeft })}`;
}

export function scoreText({ attempts, misses, hints }: View, messages: MatchMessages): string {
  return fillIn(hints ? `${messages.score} · ${messages.hints}` : messages.score, {
    attempts,
    misses,
    hints,
  });
}
