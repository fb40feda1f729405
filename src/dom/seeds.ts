/** At most nine digits and never negative, so that it is easy to read out. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** Today's UTC date as the number yyyymmdd. */
export function dailySeed(): number {
  return Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));
}
