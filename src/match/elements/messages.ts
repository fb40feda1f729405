export const englishMessages = {
  start: 'start',
  pause: 'pause',
  resume: 'resume',
  exit: 'exit',
  again: 'play again',
  board: 'Matching game',
  help: 'Start, then pick pairs.',
  pairsLeft: 'Pairs left: {count}',
  seed: 'Seed {seed}',
  running: 'Go!',
  paused: 'Paused',
  cleared: 'Board cleared',
  score: 'Attempts: {attempts} · Misses: {misses}',
  badSetting: '{message}',
  unsaved: 'This game is not being saved. {message}',
  tile: '{face}, row {row}, column {column}',
  selected: '{face} selected',
  deselected: '{face} deselected',
  match: 'Match!',
  miss: 'No match.',
  matched: 'matched',
  blank: 'white',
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

export function faceName(
  { face, matched }: { readonly face: number | null; readonly matched: boolean },
  messages: MatchMessages,
): string {
  return matched ? messages.matched : (messages[`face${face}` as 'face0'] ?? messages.blank);
}
