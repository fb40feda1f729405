import { checkCount } from '../limits.js';
import { type Script, smallLetters } from '../small-letters.js';
import type { Attributes, Visitor } from '../xml.js';
import { WORKBOOK_LIMITS } from './limits.js';

export type Level = Script | 'baseline';

export const levelOf = ({ val }: Attributes): Level =>
  val === 'superscript' ? 'sup' : val === 'subscript' ? 'sub' : 'baseline';

/** A workbook writes what XML can't hold as in `_x000D_`. */
export const unescaped = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      )
    : text;

export const atLevel = (text: string, level: Level): string =>
  level === 'baseline' ? text : smallLetters(text, level);

/** Gathers a cell's `<v>` or `<is>`, or a shared `<si>`, without the readings in `<rPh>`. */
export class RichText implements Visitor {
  length = 0;
  /** A run with no font of its own has no level, and takes the cell's. */
  readonly #runs: { text: string; level: Level | undefined }[] = [];
  #level: Level | undefined;
  /** Kept, since thousands of cells may share one text. */
  #shown: Partial<Record<Level, string>> | undefined;

  open(name: string, attributes: Attributes): void {
    if (name === 'r') this.#level = undefined;
    else if (name === 'rPr') this.#level = 'baseline';
    else if (name === 'vertAlign') this.#level = levelOf(attributes);
  }

  text(text: string, name: string, parent: string): void {
    if (name !== 'v' && (name !== 't' || parent === 'rPh')) return;
    this.length += text.length;
    // Each character may be written as seven.
    checkCount(this.length / 7, WORKBOOK_LIMITS.cellCharacters, 'A cell', 'characters');
    const last = this.#runs.at(-1);
    if (last && last.level === this.#level) last.text += text;
    else this.#runs.push({ text, level: this.#level });
  }

  shown(cellLevel: Level = 'baseline'): string {
    this.#shown ??= {};
    this.#shown[cellLevel] ??= this.#runs
      .map(({ text, level = cellLevel }) => atLevel(unescaped(text), level))
      .join('');
    return this.#shown[cellLevel];
  }
}
