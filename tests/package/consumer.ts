// Compiled against the installed tarball, to prove that its types resolve and are exact.
import type { MatchEvent, MatchGame } from 'match-game';
import { checkDeal, dealBoard } from 'match-game/core';

const game: MatchGame = document.createElement('match-game');
game.seed = 2018;
game.addEventListener('match-clear', ({ detail }) => detail.elapsedMs.toFixed());
dealBoard(checkDeal({ seed: 2018 })).columns.toFixed();
const pick: MatchEvent = { type: 'pick', index: 19 };
game.actor?.send(pick);
game.inspect = (inspection) => inspection.rootId.length;
// @ts-expect-error: the chart has no such event.
game.actor?.send({ type: 'pik', index: 19 });
// @ts-expect-error: `state` is read-only.
game.state = 'running';
