import { dateToSerial, format, getFormatDateInfo, isValidFormat } from 'numfmt';
import { WORKBOOK_LIMITS } from './limits.js';

const DAYS_FROM_1900_TO_1904 = 1462;
const ISO_DATE = /^(?:(\d{4})-(\d\d)-(\d\d))?T?(?:(\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?)?Z?$/;

/** Shows the values of one sheet in their number formats. */
export class Formats {
  /** A value was shown plainly, as its format is unsound or there were too many. */
  hasSkipped = false;
  readonly #isFrom1904: boolean;
  readonly #kinds = new Map<string, 'date' | 'other' | 'unsound'>();
  #work = 0;

  constructor(isFrom1904: boolean) {
    this.#isFrom1904 = isFrom1904;
  }

  number(text: string, pattern: string): string {
    const value = Number(text);
    if (!text.trim() || !Number.isFinite(value)) return text;
    const isShort = /^-?\d{1,11}$/.test(text) || /^-?\d{1,4}\.\d{1,5}$/.test(text);
    if (pattern === 'General' && isShort) return String(value);
    const kind = this.#kindOf(pattern);
    // Excel keeps 15 digits, and writes 0.1 + 0.2 with 17.
    if (!kind) return String(Number(value.toPrecision(15)));
    const shift = kind === 'date' && this.#isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0;
    return format(pattern, value + shift, { throws: false }).trim();
  }

  /** The strict format writes a date as 2018-03-09T10:30:00, with either half or both. */
  date(text: string, pattern: string): string {
    const [found, year, ...rest] = ISO_DATE.exec(text) ?? [];
    if (!found || pattern === 'General' || !this.#kindOf(pattern)) return text;
    const [month = 0, day = 0, hours = 0, minutes = 0, seconds = 0] = rest.map((n) => +(n ?? 0));
    const days = year ? (dateToSerial([Number(year), month, day]) ?? 0) : 0;
    const value = days + (3600 * hours + 60 * minutes + seconds) / 86_400;
    return format(pattern, value, { throws: false }).trim();
  }

  /** Only an `@` or a fourth section changes a text, as in `"to "@`, or `;;;`, which hides it. */
  text(text: string, pattern: string): string {
    if (pattern === '@' || pattern.length > WORKBOOK_LIMITS.formatCharacters) return text;
    const isChanged =
      pattern.includes('@') || (pattern.includes(';') && pattern.split(';', 4).length > 3);
    return isChanged && this.#kindOf(pattern) ? format(pattern, text, { throws: false }) : text;
  }

  /** `undefined` if the format is not to be used. A long one is more work, and a new one far more. */
  #kindOf(pattern: string): 'date' | 'other' | undefined {
    if (pattern.length <= WORKBOOK_LIMITS.formatCharacters) {
      this.#work += (25 + pattern.length) * (this.#kinds.has(pattern) ? 1 : 20);
      if (this.#work <= WORKBOOK_LIMITS.formatWork) {
        const kind = this.#kinds.get(pattern) ?? kindOf(pattern);
        this.#kinds.set(pattern, kind);
        if (kind !== 'unsound') return kind;
      }
    }
    this.hasSkipped = true;
    return undefined;
  }
}

function kindOf(pattern: string): 'date' | 'other' | 'unsound' {
  if (!isValidFormat(pattern)) return 'unsound';
  const { year, month, day } = getFormatDateInfo(pattern);
  return year || month || day ? 'date' : 'other';
}
