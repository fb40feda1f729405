import { create } from '../dom/nodes.js';
import { serverOf } from '../online/api.js';
import { Seats } from '../online/seats.js';
import { find, loadWhenSeen } from './page.js';

/** It waits to be scrolled to, unless the player has been invited or has a game under way. */
export function setUpBattleship(section: HTMLElement): void {
  const game = find(section, 'battleship-game');
  const src = 'dist/battleship-game.js';
  const isSeated = new Seats(serverOf(game)).find(({ place }) =>
    Boolean(place?.startsWith('battleship')),
  );
  if (isSeated) document.head.append(create('script', { src }));
  else loadWhenSeen(game, src);
  // An invite link's hash names a room, so the browser has no id to scroll to.
  if (location.hash.startsWith('#battleship=')) section.scrollIntoView();
  game.addEventListener('battleship-state-change', ({ detail: { state, previous } }) => {
    const isUnderWay = game.inviteUrl && state !== 'won' && state !== 'lost';
    if (previous === 'lobby' && isUnderWay) game.scrollIntoView({ block: 'nearest' });
  });
}
