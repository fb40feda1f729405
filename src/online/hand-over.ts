// Passes a deck to a page in a new tab. It goes by message, since it may be too large for a link or
// for storage, and the two pages may be on different sites. The new tab asks, and asks again after a
// reload, until it says that it is done.
import type { Deck } from '../deck/deck.js';

const MARK = '#handed-deck';
const [WANTED, DECK, DONE] = ['match-deck-wanted', 'match-deck', 'match-deck-done'];
/** A page that is there has asked or answered by then. */
const SILENCE_MS = 10_000;

export interface Offer {
  readonly tab: Window;
  /** Resolves with `false` if no page of ours speaks up in the tab. A late one still gets the deck. */
  readonly isAnswered: Promise<boolean>;
}

/** Call it straight from a click, or the browser blocks the tab. Gives `null` if it did. */
export function offerDeck(page: string, deck: Deck): Offer | null {
  const tab = open(page + MARK, '_blank');
  if (!tab) return null;
  const { hostname } = new URL(page);
  const isAnswered = new Promise<boolean>((resolve) => {
    setTimeout(resolve, SILENCE_MS, false);
    addEventListener('message', function answer({ source, origin, data }) {
      // A server may lead from http to https, but the deck goes to no other host.
      if (source !== tab || origin === 'null' || new URL(origin).hostname !== hostname) return;
      if (data?.type === WANTED) tab.postMessage({ type: DECK, deck }, origin);
      if (data?.type === DONE) removeEventListener('message', answer);
      resolve(true);
    });
  });
  return { tab, isAnswered };
}

/** Whether this tab was opened for a deck that it has yet to put to use. */
export const isDeckOffered = (): boolean => location.hash === MARK;

/** Gives `undefined` if the tab that offered it has gone. The deck is still to be checked. */
export async function takeDeck(): Promise<Deck | undefined> {
  const giver: Window | null = window.opener;
  if (!giver || giver.closed) return undefined;
  const signal = AbortSignal.timeout(SILENCE_MS);
  return new Promise((resolve) => {
    const take = ({ source, data }: MessageEvent): void => {
      if (source === giver && data?.type === DECK) resolve(data.deck);
    };
    addEventListener('message', take, { signal });
    signal.addEventListener('abort', () => resolve(undefined));
    giver.postMessage({ type: WANTED }, '*');
  });
}

/** From now on, a reload finds an ordinary page. */
export function closeOffer(): void {
  history.replaceState(history.state, '', location.href.replace(MARK, ''));
  window.opener?.postMessage({ type: DONE }, '*');
}
