/**
 * The pairs that a game's children spell out, as `dt` and `dd` or as table rows, or `null` if
 * there are none. They are still to be checked.
 */
export function pairsInMarkup(game: Element): unknown[][] | null {
  const pairs: unknown[][] = [];
  for (const cell of game.querySelectorAll('dt, dd, td')) {
    if (!pairs.length || cell.matches('dt, td:first-of-type')) pairs.push([]);
    const image = cell.querySelector('img');
    pairs.at(-1)?.push(image ? { image: image.src, alt: image.alt } : textOf(cell));
  }
  return pairs.length ? pairs : null;
}

/** A line break parts words, and a ruby reading is no part of one. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? '';
  if (/^R[TP]$/.test(node.nodeName)) return '';
  return (
    [...node.childNodes].map(textOf).join('') + (/^(BR|P|DIV)$/.test(node.nodeName) ? ' ' : '')
  );
}
