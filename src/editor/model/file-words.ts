/** The word in a name such as `ice_cream.jpg`. A name that a camera or a program gave has none. */
export function wordIn(fileName: string): string {
  const stem = fileName
    .replace(/\.[^.]*$/, '')
    .replaceAll('_', ' ')
    .normalize()
    .trim();
  return /\d|^(images?|photo|picture|audio|recording|download|untitled)$/i.test(stem) ? '' : stem;
}
