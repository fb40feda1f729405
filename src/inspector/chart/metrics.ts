import type { TextLine, Vertex } from './model.js';

/** Sizes in pixels, which layout and drawing must agree on. */
export const NAME_HEIGHT = 36;
export const LINE_HEIGHT = 17;
export const INSET = 12;
export const LABEL_INSET = { x: 7, y: 3 };

export const textStyles = {
  name: { size: 15, weight: 700 },
  lead: { size: 12.5, weight: 700 },
  rest: { size: 12, weight: 400 },
} as const;

/** The space between a line's lead and its rest. */
export const WORD_GAP = 4;

export type TextStyle = keyof typeof textStyles;
export type Measure = (text: string, style: TextStyle) => number;

export interface Size {
  readonly width: number;
  readonly height: number;
}

const MAX_UNBROKEN_LABEL = 28;

/** A long label puts its actions on a row of their own, which keeps the chart narrow. */
export function rowsOf(line: TextLine): TextLine[] {
  const [guard = '', actions] = line.rest.split(/ ?(?=\/ )/);
  const isLong = line.lead.length + line.rest.length > MAX_UNBROKEN_LABEL;
  if (!isLong || !actions) return [line];
  return [
    { ...line, rest: guard },
    { ...line, lead: '', rest: actions },
  ];
}

export function labelSize(lines: readonly TextLine[], measure: Measure): Size {
  const rows = lines.flatMap(rowsOf);
  return {
    width: widthOf(rows, measure) + 2 * LABEL_INSET.x,
    height: rows.length * LINE_HEIGHT + 2 * LABEL_INSET.y,
  };
}

/** The room that a state's name and lines take. */
export function headingSize({ kind, name, lines }: Vertex, measure: Measure): Size {
  if (kind === 'initial') return { width: 12, height: 12 };
  if (kind === 'any') return { width: measure(name, 'rest') + 2 * INSET, height: 26 };
  const rows = lines.flatMap(rowsOf);
  const margin = kind === 'final' || kind === 'history' ? 4 * INSET : 2 * INSET;
  return {
    width: Math.max(76, Math.max(measure(name, 'name'), widthOf(rows, measure)) + margin),
    height: NAME_HEIGHT + (rows.length && rows.length * LINE_HEIGHT + 8),
  };
}

function widthOf(rows: readonly TextLine[], measure: Measure): number {
  const widths = rows.map(
    ({ lead, rest }) => measure(lead, 'lead') + (rest ? WORD_GAP + measure(rest, 'rest') : 0),
  );
  return Math.ceil(Math.max(0, ...widths));
}
