// The game for teams at one screen. The address says that it is open, so it outlasts a reload and Back closes it.
import type { Deck } from '../deck/deck.js';
import { create } from '../dom/nodes.js';
import { TeamsScreen } from './elements/teams-screen.js';

const HASH = '#teams';

export function openTeams(): void {
  location.hash = HASH;
}

/** `deckNow` gives the deck to play, if there is one. */
export function followTeamsLink(deckNow: () => Deck | null | undefined): void {
  let shown: AbortController | undefined;
  let hasPageBelow = false;
  function close(): void {
    if (hasPageBelow) return void history.back();
    history.replaceState(history.state, '', location.href.replace(HASH, ''));
    follow();
  }
  function follow(): void {
    shown?.abort();
    const deck = location.hash === HASH && deckNow();
    if (!deck) return;
    const screen = new TeamsScreen(deck, close);
    const cover = create('dialog', { 'aria-label': deck.title ?? document.title }, screen.element);
    cover.style.cssText =
      'inset: 0; width: 100%; max-width: none; height: 100%; max-height: none; margin: 0; padding: 0; border: 0; border-radius: 0; overflow: hidden';
    // Clickers have a button that sends Esc, and a browser may close a dialog at that all the same.
    cover.addEventListener('close', () => cover.isConnected && cover.showModal());
    shown = new AbortController();
    shown.signal.addEventListener('abort', () => cover.remove());
    document.body.append(cover);
    cover.showModal();
    screen.open(shown.signal);
  }
  addEventListener('hashchange', () => {
    hasPageBelow = location.hash === HASH;
    follow();
  });
  follow();
}
