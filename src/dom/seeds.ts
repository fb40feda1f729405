/** At most nine digits and never negative, so that it is easy to read out. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** Today's UTC date as the number yyyymmdd. */
export function dailySeed(): number {
  return Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));
}

/** The seed that a `seed` attribute asks for, still to be checked. */
export function seedFor(seed: number | string | null): number | string {
  return seed === 'daily' ? dailySeed() : (seed ?? randomSeed());
}
