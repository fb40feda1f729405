import { getFormatFromId } from 'numfmt';
import { checkCount } from '../limits.js';
import type { Walk } from '../xml.js';
import { WORKBOOK_LIMITS } from './limits.js';
import { type Level, levelOf } from './rich-text.js';

export interface Style {
  /** A number format, such as `0.00%`. */
  readonly pattern: string;
  readonly level: Level;
}

/** Finds a style by the number that a cell gives. */
export type Styles = (index: number) => Style;

export function readStyles(xml: string, walk: Walk): Styles {
  const patterns = new Map<number, string>();
  const levels: Level[] = [];
  const styles: [format: number, font: number][] = [];
  walk(xml, {
    open(name, attributes, parent) {
      const format = Number(attributes.numFmtId ?? 0);
      if (parent === 'numFmts') patterns.set(format, attributes.formatCode ?? '');
      else if (parent === 'fonts') levels.push('baseline');
      else if (parent === 'cellXfs') styles.push([format, Number(attributes.fontId ?? 0)]);
      // The fonts of conditional formats come later, and belong to no cell.
      else if (name === 'vertAlign' && !styles.length)
        levels[levels.length - 1] = levelOf(attributes);
      const most = Math.max(patterns.size, levels.length, styles.length);
      checkCount(most, WORKBOOK_LIMITS.styles, 'The workbook', 'styles');
    },
  });
  return (index) => {
    const [format = 0, font = 0] = styles[index] ?? [];
    if (!patterns.has(format)) patterns.set(format, builtInPattern(format));
    return { pattern: patterns.get(format) || 'General', level: levels[font] ?? 'baseline' };
  };
}

/** The short date follows the computer's region, which the file doesn't name. */
function builtInPattern(id: number): string {
  return getFormatFromId(id).replace('m/d/yyyy', 'yyyy-mm-dd');
}
