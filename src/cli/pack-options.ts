import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { isInRange } from '../common/numbers.js';
import {
  ACTIVITIES,
  COUNTED_TRIES,
  type Deck,
  DIRECTIONS,
  ROUND_SIZES,
  VARIANTS,
} from '../deck/deck.js';
import type { Choices } from '../deck/read/index.js';
import { separatorNamed } from '../deck/read/separators.js';
import { type Span, spansIn } from '../deck/sections.js';

const { least, usual, most } = ROUND_SIZES;

export const usage = `Usage: match-game pack <list or deck> --out <file> [options]

Reads a text list, .csv, .tsv, .xlsx, Markdown, an Anki or Quizlet text export, Moodle's glossary
XML or GIFT, an H5P Memory Game, or anything that it wrote. What it assumed or left out goes to
standard error.

  --out <file>           .json for a deck, .html for a one-file lesson, .zip for SCORM 1.2
  --separator <text>     What stands between the sides, such as " - ", tab or comma.
                         newline is for sides on alternate lines
  --columns <a,b>        The columns of the two sides, counted from 1, such as 1,3
  --header               The first row names the columns
  --no-header            The first row is a pair
  --encoding <name>      Such as utf-8 or windows-1250
  --sheet <name>         The sheet of a workbook
  --range <pairs>        Only these pairs, counted from 1, such as 1-15 or 1-15,31-45
  --title <text>         The lesson's title
  --activities <names>   Any of ${ACTIVITIES.join(',')}, in the order of play. Default: match
  --direction <name>     ${DIRECTIONS.join(', ')}. Default: forward, which asks for the second side
  --hand-in              The end gives the pupil a code to hand in
  --variant <name>       ${VARIANTS.join(', ')}
  --round-size <number>  Pairs in a round, ${least} to ${most}. Default: ${usual}
  --pass-mark <number>   For SCORM: the score that passes, 1 to 100
  --counted-try <name>   For SCORM: ${COUNTED_TRIES.join(' or ')}. Default: best
  --help`;

const forms = ['.json', '.html', '.zip'] as const;

export interface PackOptions {
  readonly input: string;
  readonly out: string;
  readonly form: (typeof forms)[number];
  readonly choices: Choices;
  /** Those that were given, to replace the deck's own. */
  readonly settings: Pick<
    Deck,
    | 'title'
    | 'activities'
    | 'direction'
    | 'handIn'
    | 'variant'
    | 'roundSize'
    | 'passMark'
    | 'countedTry'
  >;
}

/** The options that a command line asks for, or `null` for help. Throws an error that names a fault. */
export function readPackOptions(args: string[]): PackOptions | null {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      separator: { type: 'string' },
      columns: { type: 'string' },
      header: { type: 'boolean' },
      'no-header': { type: 'boolean' },
      encoding: { type: 'string' },
      sheet: { type: 'string' },
      range: { type: 'string' },
      title: { type: 'string' },
      activities: { type: 'string' },
      direction: { type: 'string' },
      'hand-in': { type: 'boolean' },
      variant: { type: 'string' },
      'round-size': { type: 'string' },
      'pass-mark': { type: 'string' },
      'counted-try': { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return null;
  const { out = '', separator, columns, encoding, title, variant, 'round-size': size } = values;
  const { 'pass-mark': mark, 'counted-try': counted, activities, direction } = values;
  const [input, ...others] = positionals;
  if (!input || others.length) throw new Error('Name one list or deck to pack. Try --help.');
  const form = forms.find((ending) => ending === extname(out).toLowerCase());
  if (!form) throw new Error('--out must name a file that ends in .json, .html or .zip.');
  if (values.header && values['no-header'])
    throw new Error('Give --header or --no-header, not both.');
  return {
    input,
    out,
    form,
    choices: {
      // A shell passes on "\t" as two characters.
      separator: separator && separatorNamed(separator.replace('\\t', '\t').replace('\\n', '\n')),
      columns: columns === undefined ? undefined : columnsOf(columns),
      header: values['no-header'] ? false : values.header,
      encoding,
      sheet: values.sheet,
      range: values.range === undefined ? undefined : rangeOf(values.range),
    },
    settings: {
      ...(title !== undefined && { title }),
      ...(activities !== undefined && {
        activities: namesIn('activities', activities, ACTIVITIES),
      }),
      ...(direction !== undefined && { direction: nameIn('direction', direction, DIRECTIONS) }),
      ...(values['hand-in'] && { handIn: true }),
      ...(variant !== undefined && { variant: nameIn('variant', variant, VARIANTS) }),
      ...(size !== undefined && { roundSize: numberIn('round-size', size, least, most) }),
      ...(mark !== undefined && {
        passMark: numberIn('pass-mark', mark.replace(/%$/, ''), 1, 100),
      }),
      ...(counted !== undefined && { countedTry: nameIn('counted-try', counted, COUNTED_TRIES) }),
    },
  };
}

function columnsOf(text: string): [number, number] {
  const [, first, second] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (first) return [Number(first), Number(second)];
  throw new Error(`--columns "${text}" is not two numbers, such as 1,3.`);
}

function rangeOf(text: string): Span[] {
  const spans = spansIn(text);
  if (spans) return spans;
  throw new Error(`--range "${text}" is not a range of pairs, such as 1-15.`);
}

function nameIn<Name extends string>(flag: string, text: string, names: readonly Name[]): Name {
  const name = names.find((each) => each === text.trim().toLowerCase());
  if (name) return name;
  throw new Error(`--${flag} "${text}" is not one of: ${names.join(', ')}.`);
}

function namesIn<Name extends string>(flag: string, text: string, names: readonly Name[]): Name[] {
  const given = text
    .trim()
    .split(/\s*[,\s]\s*/)
    .map((each) => nameIn(flag, each, names));
  if (new Set(given).size === given.length) return given;
  throw new Error(`--${flag} "${text}" has a name twice.`);
}

function numberIn(flag: string, text: string, min: number, max: number): number {
  if (isInRange(Number(text), min, max)) return Number(text);
  throw new Error(`--${flag} "${text}" is not a whole number from ${min} to ${max}.`);
}
