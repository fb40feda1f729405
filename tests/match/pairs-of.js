/** The unmatched tiles of a face-up board, two by two. */
export function pairsOf(tiles) {
  const open = tiles.filter(({ matched }) => !matched).sort((a, b) => a.face - b.face);
  return open.flatMap((tile, index) => (index % 2 ? [] : [[tile, open[index + 1]]]));
}
