import { register } from '../dom/register.js';
import { MatchBoard } from './elements/match-board.js';
import { MatchGame } from './elements/match-game.js';
import { MatchTile } from './elements/match-tile.js';
import { MatchTimer } from './elements/match-timer.js';

// Children first: a game that is already in the page builds them as it upgrades.
register({
  'match-tile': MatchTile,
  'match-board': MatchBoard,
  'match-timer': MatchTimer,
  'match-game': MatchGame,
});
