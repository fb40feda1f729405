/**
 * The pairs that a game's children spell out, as `dt` and `dd` or as table rows, or `null` if
 * there are none. They are still to be checked.
 */
export function pairsInMarkup(game: Element): unknown[][] | null {
  const pairs: unknown[][] = [];
  for (const cell of game.querySelectorAll('dt, dd, td')) {
    if (!pairs.length || cell.matches('dt, td:first-of-type')) pairs.push([]);
    const image = cell.querySelector('img');
    pairs.at(-1)?.push(image ? { image: image.src, alt: image.alt } : cell.textContent);
  }
  return pairs.length ? pairs : null;
}
