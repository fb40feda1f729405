import { formatTime } from '../../common/stopwatch.js';

/** `mm:ss.t`, with a star for a run that had hints. */
export function preciseTime(ms: number, hints: number): string {
  return `${formatTime(ms)}.${Math.floor((ms % 1000) / 100)}${hints ? '*' : ''}`;
}
