/** At most nine digits and never negative, so that it is easy to read out. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
