/** Stands for every page that has no web address. The `.invalid` domain can never be anyone's. */
export const NO_SITE = 'https://match-game.invalid/';

/**
 * A page's address, as it may be shown to others, or `undefined` off the web. A file's path names
 * its owner, and a query may hold a token.
 */
export function publicAddressOf(page: Document): string | undefined {
  const { protocol, origin, pathname } = new URL(page.URL);
  return /^https?:$/.test(protocol) ? origin + pathname : undefined;
}
