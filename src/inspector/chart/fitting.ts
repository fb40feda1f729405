import type { Direction } from './layout.js';
import type { Size } from './metrics.js';

/** Below this the text can't be read, so the diagram scrolls instead. */
const LEAST_SCALE = 0.62;
const GAP = 12;
const CAPTION_HEIGHT = 20;

export interface Fit {
  readonly direction: Direction;
  readonly scale: number;
  /** Whether all of it is in the box at that scale. */
  readonly fits: boolean;
}

/** The direction and the scale that show the charts largest in a box, side by side or stacked. */
export function bestFit(charts: readonly Record<Direction, Size>[], box: Size): Fit {
  const sum = (lengths: number[]): number => lengths.reduce((total, each) => total + each, 0);
  const gaps = GAP * (charts.length - 1);
  const choices = (['RIGHT', 'DOWN'] as const).map((direction) => {
    const widths = charts.map((chart) => chart[direction].width);
    const heights = charts.map((chart) => chart[direction].height);
    const acrossOne = box.width / Math.max(...widths);
    const sideBySide = Math.min(
      (box.width - gaps) / sum(widths),
      (box.height - CAPTION_HEIGHT) / Math.max(...heights),
    );
    const stacked = Math.min(
      acrossOne,
      (box.height - gaps - CAPTION_HEIGHT * charts.length) / sum(heights),
    );
    const scale = Math.min(1, Math.max(sideBySide, stacked));
    // Where nothing fits, scrolling down is better than scrolling both ways.
    return {
      direction,
      scale,
      rank: scale >= LEAST_SCALE ? scale : Math.min(acrossOne, LEAST_SCALE) - 1,
    };
  });
  const { direction, scale } = choices.reduce((best, fit) => (fit.rank > best.rank ? fit : best));
  return { direction, scale: Math.max(scale, LEAST_SCALE), fits: scale >= LEAST_SCALE };
}
