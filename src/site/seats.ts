import { serverOf } from '../online/api.js';
import type { OnlineGame } from '../online/invite-links.js';
import { Seats } from '../online/seats.js';

/**
 * A seat names the path of its page, and one that was taken at the site's root, by either of its
 * two addresses, belongs to this element. Call it before the element looks for its seat.
 * Returns whether the element has one.
 */
export function claimSeat(element: Element, game: OnlineGame): boolean {
  const seats = new Seats(serverOf(element));
  const placeAt = (path: string): string => `${game} ${path} ${element.id}`;
  const place = placeAt(location.pathname);
  if (seats.find((seat) => seat.place === place)) return true;
  const root = new URL('.', document.baseURI).pathname;
  const rootPlaces = [root, `${root}index.html`].map(placeAt);
  const seat = seats.find((each) => rootPlaces.includes(each.place ?? ''));
  if (seat) seats.keepSeat({ ...seat, place });
  return seat !== undefined;
}
