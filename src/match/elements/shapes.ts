/** One outline for each colour, in a 24×24 box, so that colour is never the only sign. */
export const shapes: readonly string[] = [
  'M12 21 4 13C-1 7 7 0 12 7c5-7 13 0 8 6z', // heart
  'm12 1 8 11-8 11-8-11z', // diamond
  'M4 4h16v16H4z', // square
  'm12 1 6 10a7 7 0 1 1-12 0z', // drop
  'm12 3 10 17H2z', // triangle
  'm12 2 3 7 7 .6-5.4 4.8L18.3 21.5 12 17.7l-6.3 3.8 1.7-7.1L2 9.6 9 9z', // star
  'M12 4a8 8 0 1 0 .1 0zm0 2a6 6 0 1 1-.1 0z', // ring
  'M10 3h4v7h7v4h-7v7h-4v-7H3v-4h7z', // cross
];

/** Marks a side that has a sound. */
export const SPEAKER =
  'M3 10h3l5-4v12l-5-4H3zm12.5-.5a4 4 0 0 1 0 5 6 6 0 0 0 0-5zm3-3a8 8 0 0 1 0 11 10 10 0 0 0 0-11z';
