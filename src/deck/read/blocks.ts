// Lists in which each side has a line of its own.
import { holdsSomething, isRemark, isRule } from './lines.js';
import type { SourceRow } from './reading.js';
import { scriptOf } from './scripts.js';
import { commonest, sampleOf, shareOf } from './tally.js';

interface Line {
  readonly line: number;
  readonly text: string;
}

/** Such as the `Q: ` and `A: ` before each side. */
const labelOf = (text = ''): string | undefined => /^\s*\p{L}{1,12} ?[:：.)] */u.exec(text)?.[0];

const isPlain = (text: string): boolean => holdsSomething(text) && !isRule(text) && !isRemark(text);

/** The lines of each pair, and whether empty lines say which those are. */
export function blocksOf(lines: readonly string[]): { blocks: Line[][]; areSetApart: boolean } {
  const runs: Line[][] = [];
  for (const [index, text] of lines.entries()) {
    if (!isPlain(text)) continue;
    if (runs.at(-1)?.at(-1)?.line !== index) runs.push([]);
    runs.at(-1)?.push({ line: index + 1, text });
  }
  const { value: size = 0, share } = commonest(runs.map(({ length }) => length));
  if (runs.length > 1 && size > 1 && size < 4 && share >= 0.7)
    return { blocks: runs, areSetApart: true };
  const all = runs.flat();
  const blocks = all.flatMap((_, index) => (index % 2 ? [] : [all.slice(index, index + 2)]));
  return { blocks, areSetApart: false };
}

/** Whether the first lines all have one trait, and the second lines another. */
function alternates(blocks: readonly Line[][], traitOf: (text: string) => unknown): boolean {
  const [first, second] = [0, 1].map((at) =>
    commonest(sampleOf(blocks).map((block) => traitOf(block[at]?.text ?? ''))),
  );
  const areClear = [first, second].every((trait) => trait?.value && trait.share >= 0.9);
  return blocks.length > 1 && areClear && first?.value !== second?.value;
}

/** How well the lines fit having no separator, on the scale of one that is a mark. */
export function fitOfLines(lines: readonly string[]): number {
  const { blocks, areSetApart } = blocksOf(lines);
  if (alternates(blocks, labelOf)) return 1;
  if (alternates(blocks, scriptOf)) return 0.7;
  return areSetApart ? 0.55 * shareOf(blocks, ({ length }) => length === 2) : 0.15;
}

export function rowsOfLines(lines: readonly string[]): SourceRow[] {
  const { blocks } = blocksOf(lines);
  const hasLabels = alternates(blocks, labelOf);
  const rows = blocks.map((block) => ({
    line: block[0]?.line ?? 0,
    text: block.map(({ text }) => text).join(' / '),
    cells: block.map(({ text }) => text.slice(hasLabels ? labelOf(text)?.length : 0)),
  }));
  const others = lines.flatMap((text, index) =>
    isPlain(text) || !holdsSomething(text) ? [] : { line: index + 1, text, cells: [text] },
  );
  return [...rows, ...others].sort((a, b) => a.line - b.line);
}
