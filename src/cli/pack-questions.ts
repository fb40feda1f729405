// An unclear reading, as the command puts it: each answer's flags, and the pairs that it gives.
import { type Deck, sidesOf } from '../deck/deck.js';
import { answersTo, type Choices, type Reading, type Source } from '../deck/read/index.js';
import { quoted, tidyCell } from '../deck/read/reading.js';
import { nameOf } from '../deck/read/separators.js';
import { nameOfSpan, sectionsOf } from '../deck/sections.js';
import { wordsOf } from '../deck/sides.js';

const SHOWN_PAIRS = 3;
const SHOWN_SECTIONS = 50;

/** As one word of a shell, and joined to its flag if it could pass for another flag. */
function separatorFlag(separator: string): string {
  const name = nameOf(separator);
  if (/^\w+$/.test(name)) return `--separator ${name}`;
  const quote = /[$`\\]/.test(separator) ? "'" : '"';
  return `--separator${separator.startsWith('-') ? '=' : ' '}${quote}${separator}${quote}`;
}

function flagsOf({ separator, columns, header, range }: Choices): string {
  return [
    separator && separatorFlag(separator),
    columns && `--columns ${columns}`,
    header !== undefined && (header ? '--header' : '--no-header'),
    range && `--range ${range.map(nameOfSpan)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function sampleOf({ pairs }: Deck): string[] {
  const lines = pairs.slice(0, SHOWN_PAIRS).map((pair) =>
    sidesOf(pair)
      .map((side) => quoted(tidyCell(wordsOf(side))))
      .join(' and '),
  );
  const more = pairs.length - lines.length;
  return [...lines, ...(more ? [`and ${more} more`] : [])].map((line) => `    ${line}`);
}

export function questionText(reading: Reading, source: Source, choices: Choices): string {
  const { question, whole, deck } = reading;
  if (!question) return '';
  const answers = answersTo(question, source, choices).flatMap((answer) => [
    `  ${flagsOf(answer.choices)}`,
    ...sampleOf(answer.deck),
  ]);
  const list = question.answers[0]?.range && (whole ?? deck);
  const sections = (list ? sectionsOf(list) : [])
    .slice(0, SHOWN_SECTIONS)
    .map(({ title, span }) => `  ${flagsOf({ range: [span] })} is ${quoted(tidyCell(title))}`);
  const flags = answers.length ? answers : question.answers.map((answer) => `  ${flagsOf(answer)}`);
  return [tidyCell(question.message), ...flags, ...sections].join('\n');
}
