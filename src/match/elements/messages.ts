import { wordsOf } from '../../deck/sides.js';
import { say } from '../../dom/messages.js';
import type { Tile } from '../core/view.js';

export const englishMessages = {
  start: 'start',
  pause: 'pause',
  resume: 'resume',
  exit: 'exit',
  again: 'play again',
  board: 'Matching game',
  help: 'Start, then pick pairs.',
  connectHelp: 'Pair tiles that a line with up to two turns can join.',
  pairsLeft: 'Pairs left: {count}',
  seed: 'Seed {seed}',
  running: 'Go!',
  paused: 'Paused',
  cleared: 'Board cleared',
  score: 'Attempts: {attempts} · Misses: {misses}',
  hints: 'Hints: {hints}',
  player: 'Player {number}',
  turn: 'Player {number} to play',
  winner: 'Player {number} wins',
  draw: 'A draw',
  attemptsLeft: 'Attempts left: {count}',
  outOfTime: 'Time is up',
  outOfAttempts: 'No attempts left',
  badSetting: '{message}',
  unsaved: 'This game is not being saved. {message}',
  tile: '{face}, row {row}, column {column}',
  selected: '{face} selected',
  deselected: '{face} deselected',
  match: 'Match!',
  miss: 'No match.',
  blocked: 'No free line joins those.',
  reshuffled: 'No moves left, so the tiles were shuffled.',
  hint: 'Hint',
  hidden: 'face down',
  matched: 'matched',
  face0: 'crimson heart',
  face1: 'orchid diamond',
  face2: 'blue square',
  face3: 'cyan drop',
  face4: 'green triangle',
  face5: 'yellow star',
  face6: 'orange ring',
  face7: 'pale green cross',
};

export type MatchMessages = typeof englishMessages;

type Shown = Pick<Tile, 'face' | 'matched' | 'content'>;

export function faceName({ face, matched, content }: Shown, messages: MatchMessages): string {
  if (matched) return messages.matched;
  if (content) return wordsOf(content);
  return messages[`face${face}` as 'face0'] ?? messages.hidden;
}

export function tileName(tile: Tile, messages: MatchMessages): string {
  const place = { face: faceName(tile, messages), row: tile.row + 1, column: tile.column + 1 };
  return (tile.hinted ? `${messages.hint}: ` : '') + say(messages, 'tile', place);
}
