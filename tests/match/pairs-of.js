/** The unmatched tiles of a face-up board, two by two. A lesson's spare tiles are left out. */
export function pairsOf(tiles) {
  const open = tiles.filter(({ matched }) => !matched).sort((a, b) => a.face - b.face);
  const paired = open.filter((tile) =>
    open.some((other) => other !== tile && other.face === tile.face),
  );
  return paired.flatMap((tile, index) => (index % 2 ? [] : [[tile, paired[index + 1]]]));
}
