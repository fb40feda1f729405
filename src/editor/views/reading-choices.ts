import { ENCODINGS } from '../../deck/read/decode.js';
import type { Choices, Reading } from '../../deck/read/index.js';
import { BRACKETS, LABEL, QUESTION } from '../../deck/read/separators.js';
import { both, COLUMNS } from '../model/draft.js';
import { element, type Options, setChoice, setOptions } from './controls.js';

const OTHER = 'other';
const separators: Options = [
  ['\t', 'Tab'],
  [',', 'Comma ,'],
  [';', 'Semicolon ;'],
  [' - ', 'Hyphen -'],
  [' – ', 'Dash –'],
  [' = ', 'Equals ='],
  [':', 'Colon :'],
  ['|', 'Bar |'],
  ['#', 'Hash #'],
  [' ', 'Space'],
  ['  ', 'Several spaces'],
  [BRACKETS, 'Brackets ( )'],
  [LABEL, 'A label, such as (v)'],
  [QUESTION, 'Question mark ?'],
  ['\n', 'A new line'],
  [OTHER, 'Something else…'],
];

export const widthOf = ({ table }: Reading): number =>
  table.reduce((most, { cells }) => Math.max(most, cells.length), 2);

function showField(field: HTMLElement, isShown: boolean): void {
  (field.parentElement as HTMLElement).hidden = !isShown;
}

/** The menus that overrule a reading. Each is shown only where it applies. */
export class ReadingChoices {
  readonly #separator = element('select', 'separator');
  readonly #own = element('input', 'own-separator');
  readonly #columns = both((column) => element('select', `column-${column}`));
  readonly #header = element('input', 'header');
  readonly #encoding = element('select', 'encoding');
  readonly #sheet = element('select', 'sheet');
  #inUse: Choices['columns'];

  constructor(choose: (choices: Choices) => void) {
    // Another separator makes other columns.
    const separate = (separator: string) =>
      choose({ separator, columns: undefined, range: undefined });
    this.#separator.addEventListener('change', () => {
      const { value } = this.#separator;
      showField(this.#own, value === OTHER);
      if (value === OTHER) this.#own.focus();
      else separate(value);
    });
    this.#own.addEventListener('input', () => this.#own.value && separate(this.#own.value));
    for (const select of this.#columns) {
      select.addEventListener('change', () => {
        const [first, second] = both((column) => Number(this.#columns[column].value));
        const [wasFirst = 1, wasSecond = 2] = this.#inUse ?? [];
        choose({ columns: first === second ? [wasSecond, wasFirst] : [first, second] });
      });
    }
    this.#header.addEventListener('change', () => choose({ header: this.#header.checked }));
    this.#sheet.addEventListener('change', () =>
      choose({ sheet: this.#sheet.value, columns: undefined, header: undefined, range: undefined }),
    );
    this.#encoding.addEventListener('change', () => choose({ encoding: this.#encoding.value }));
  }

  render(reading: Reading | undefined): void {
    const { separator, columns, header, encoding, sheet = '', sheets = [] } = reading ?? {};
    const isOwn = this.#separator.value === OTHER && separator === this.#own.value;
    this.#inUse = columns;
    showField(this.#separator, separator !== undefined);
    showField(this.#own, isOwn);
    showField(this.#header, header !== undefined);
    showField(this.#encoding, encoding !== undefined);
    setOptions(this.#separator, separators);
    setChoice(this.#separator, isOwn ? OTHER : (separator ?? '\t'), `“${separator}”`);
    setOptions(this.#encoding, Object.entries(ENCODINGS));
    setChoice(this.#encoding, encoding?.toLowerCase() ?? 'utf-8');
    showField(this.#sheet, sheets.length > 1);
    setOptions(
      this.#sheet,
      sheets.map((name) => [name, name]),
    );
    this.#sheet.value = sheet;
    this.#header.checked = Boolean(header);
    const length = reading ? widthOf(reading) : 0;
    const options = Array.from(
      { length },
      (_, index) => [`${index + 1}`, `Column ${index + 1}`] as const,
    );
    for (const column of COLUMNS) {
      showField(this.#columns[column], columns !== undefined);
      setOptions(this.#columns[column], options);
      this.#columns[column].value = String(columns?.[column]);
    }
  }
}
