// Compiled against the installed tarball, to prove that its types resolve and are exact.
import type { MatchGame } from 'match-game';
import { checkDeal, dealBoard } from 'match-game/core';

const game: MatchGame = document.createElement('match-game');
game.seed = 2018;
game.addEventListener('match-clear', ({ detail }) => detail.elapsedMs.toFixed());
dealBoard(checkDeal({ seed: 2018 })).columns.toFixed();
// @ts-expect-error: `state` is read-only.
game.state = 'running';
