import { encode } from 'uqr';

/** What a code of 117 squares a side holds. Those of a larger one are too small on a screen. */
const MAX_LINK_LENGTH = 1273;

/** Rows of dark squares, with the light margin that scanners need, or `undefined` for too long a link. */
export function qrOf(link: string): boolean[][] | undefined {
  const ascii = link.replace(/[^!-~]+/g, encodeURIComponent);
  if (ascii.length > MAX_LINK_LENGTH) return undefined;
  return encode(ascii, { ecc: 'L', boostEcc: true, border: 4 }).data;
}
