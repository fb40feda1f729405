import type { Cell } from '../../common/grid.js';
import { formatTime } from '../../common/stopwatch.js';
import { partsOf } from '../../deck/sides.js';
import { say } from '../../dom/messages.js';
import { create } from '../../dom/nodes.js';
import type { Change } from '../core/changes.js';
import { variantOf } from '../core/variants.js';
import type { Tile, View } from '../core/view.js';
import { faceName, type MatchMessages, tileName } from './messages.js';

/** What a screen reader says about the last thing that an action did. Each side is in its own language. */
export function announcement(
  [name, detail]: Change,
  view: View,
  messages: MatchMessages,
): (Node | string)[] {
  const tileAt = (cell: Cell): Tile =>
    view.tiles.find(({ row, column }) => row === cell.row && column === cell.column) as Tile;
  const faceAt = (cell: Cell): Node => {
    const { face, content } = tileAt(cell);
    const lang = content && partsOf(content).lang;
    return create('span', { lang }, faceName({ face, content, matched: false }, messages));
  };
  const withFace = (template: string, cell: Cell): (Node | string)[] =>
    template.split(/({face})/).map((part) => (part === '{face}' ? faceAt(cell) : part));
  const { lastAttempt: last, verdict } = view;
  const bothFaces = (): (Node | string)[] =>
    last ? [faceAt(last.first), ', ', faceAt(last.second)] : [];
  // In memory the second tile of a pair is matched as it turns, so this is all that is heard of it.
  const found = (): (Node | string)[] =>
    last?.matched && variantOf(view).revealMs ? [...bothFaces(), '. '] : [];

  const [title, figure, score] = resultTexts(view, messages);
  if (title) return [...(name === 'clear' ? found() : []), `${title}: ${figure}. ${score}`];
  if (name === 'tile-activate') return withFace(messages.selected, detail);
  if (name === 'tile-deactivate') return withFace(messages.deselected, detail);
  if (name === 'hint')
    return [detail.tiles.map((cell) => tileName(tileAt(cell), messages)).join('. ')];
  if (name !== 'attempt') return [statusText({ ...view, verdict: undefined }, messages)];
  const turn = view.scores.length > 1 ? say(messages, 'turn', { number: view.player + 1 }) : '';
  const notes = [turn, attemptsText(view, messages)].flatMap((note) => (note ? `. ${note}` : []));
  const outcome =
    verdict === 'miss'
      ? [`${messages.miss} `, ...bothFaces()]
      : [...found(), statusText(view, messages)];
  return [...outcome, ...notes];
}

/** It gives the last verdict in words, for players who have turned motion off. */
export function statusText(view: View, messages: MatchMessages): string {
  const { state, variant, verdict, pairsLeft, failure } = view;
  if (state === 'idle') return messages[`${variant}Help` as 'help'] ?? messages.help;
  if (state === 'paused') return messages.paused;
  const left = say(messages, 'pairsLeft', { count: pairsLeft });
  return failure ? left : `${messages[verdict ?? 'running']} ${left}`;
}

export function attemptsText({ attemptsLeft: count }: View, messages: MatchMessages): string {
  return count === undefined ? '' : say(messages, 'attemptsLeft', { count });
}

/** A title, a large figure and a line about it, or nothing while the game goes on. */
export function resultTexts(view: View, messages: MatchMessages): string[] {
  const { pairsLeft, failure, scores, elapsedMs, tiles, attempts, misses, hints } = view;
  if (pairsLeft && !failure) return [];
  const sayCounts = (key: 'score' | 'hints'): string =>
    say(messages, key, { attempts, misses, hints });
  const score = sayCounts('score') + (hints ? ` · ${sayCounts('hints')}` : '');
  const ending = failure && (failure === 'time' ? messages.outOfTime : messages.outOfAttempts);
  if (scores.length > 1) {
    const best = Math.max(...scores);
    const isDraw = scores.indexOf(best) !== scores.lastIndexOf(best);
    const title = isDraw
      ? messages.draw
      : say(messages, 'winner', { number: scores.indexOf(best) + 1 });
    return [title, scores.join(' : '), ending ?? score];
  }
  const total = tiles.length / 2;
  return ending
    ? [ending, `${total - pairsLeft} / ${total}`, score]
    : [messages.cleared, formatTime(elapsedMs), score];
}
