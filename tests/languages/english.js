// Every text that a language's file translates. Run it to print a file to start from.
import { pathToFileURL } from 'node:url';
import { englishMessages as battleship } from '../../src/battleship/elements/messages.ts';
import { classMessages as classroom } from '../../src/class/elements/messages.ts';
import { englishMessages as lesson } from '../../src/lesson/elements/messages.ts';
import { englishMessages as game } from '../../src/match/elements/messages.ts';
import { englishMessages as extras } from '../../src/match/extras/messages.ts';
import { onlineMessages as online } from '../../src/online/messages.ts';
import { englishMessages as sudoku } from '../../src/sudoku/elements/messages.ts';
import { teamsMessages as teams } from '../../src/teams/elements/messages.ts';

/** By error code. In English an error has its own words, which `{message}` keeps where they locate a fault. */
const causes = {
  'invalid-setting': '{name}="{value}" is not allowed. Allowed: {allowed}',
  'invalid-size': 'rows × columns must be an even number.',
  'invalid-pairs': 'The pairs can’t be used. ({message})',
  'invalid-deck': 'The deck can’t be used. ({message})',
  'invalid-src': 'The deck could not be loaded. ({message})',
  'invalid-media': 'A picture or sound can’t be used. ({message})',
  'deck-newer': 'This deck needs a newer version of the game.',
  'save-damaged': 'The saved game is damaged.',
  'save-newer': 'The saved game needs a newer version of the game.',
  'storage-blocked': 'The browser’s storage is blocked.',
  'storage-full': 'The browser’s storage is full.',
  'no-server': 'The server doesn’t answer.',
  'invalid-name': 'Type a name of 1 to 24 letters.',
  'name-taken': 'Someone else has that name. Choose another.',
  'bad-token': 'Enter your name again.',
  'no-room': 'There is no such room. The link may be out of date.',
  'room-full': 'This room is full.',
  'room-started': 'This race has already started.',
  'not-allowed': 'That can’t be done now.',
  'origin-refused': 'The server doesn’t allow games from this site.',
  'too-large': 'That is too large for the server.',
  'too-fast': 'Too many requests. Try again later.',
  'server-full': 'The server is full. Try again later.',
  'server-error': 'The server failed. Try again.',
  unavailable: 'The server can’t save games now. Try again shortly.',
};

const puzzleCauses = {
  'puzzle-length': 'A puzzle needs 81 cells.',
  'puzzle-character': 'The puzzle has a character that is neither a digit nor a blank.',
  'puzzle-clash': 'The puzzle has the same digit twice in a row, a column or a box.',
  'puzzle-unsolvable': 'The puzzle has no solution.',
  'puzzle-ambiguous': 'The puzzle has more than one solution.',
  'puzzle-solved': 'The puzzle has no blank to fill.',
};

const withoutOnline = (texts) =>
  Object.fromEntries(Object.entries(texts).filter(([key, text]) => online[key] !== text));

/** Every language has these groups. */
export const requiredGroups = {
  'match-game': game,
  'match-extras': withoutOnline(extras),
  'match-lesson': lesson,
  'match-class': classroom,
  'match-teams': teams,
  online,
  causes,
};

export const englishGroups = {
  ...requiredGroups,
  'sudoku-game': { ...sudoku, ...puzzleCauses },
  'battleship-game': withoutOnline(battleship),
};

if (import.meta.url === pathToFileURL(process.argv[1]).href)
  console.log(JSON.stringify({ about: '', ...englishGroups }, null, 2));
