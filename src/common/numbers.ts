export function isInRange(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** 0, 1, … `count` − 1. */
export function range(count: number): number[] {
  return [...Array(count).keys()];
}
