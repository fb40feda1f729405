// A version's questions as the pupil sees them, and as its key gives them.
import { type From, facing } from '../activities/direction.js';
import type { Deck, DeckPair } from '../deck/deck.js';
import { partsOf, type Side } from '../deck/sides.js';
import { escapedHtml } from '../deck/write/escapes.js';
import { ROW_GAP } from './blocks.js';
import { promptForPupils } from './giveaways.js';
import { otherAnswersTo, pairsOnPaper, type Question } from './questions.js';
import {
  type Box,
  fitted,
  HALF,
  PICTURE,
  picturesOf,
  printedWordsOf,
  sideMarkup,
  TYPE_SIZE,
  WHOLE,
} from './side.js';
import { LINE_HEIGHT, textHeightOf } from './type-size.js';

const LETTERS = 'abcdefghij';
/** Handwriting is large, and a long answer is seldom wanted word for word. */
const HANDWRITING = { size: 5, mostLines: 10 };
const QUARTER = 33;

export const questionStyles = `
.question, .entry { break-inside: avoid; }
.item { display: flex; min-width: 0; }
.item > b { flex: none; width: 9mm; }
.item > i { flex: none; width: 7mm; font-style: normal; }
.choice { padding-bottom: 5mm; }
.choice > .item { font-weight: bold; }
.options { display: grid; grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); gap: 1.5mm 2mm; margin-top: 1.5mm; margin-inline-start: 9mm; }
.blank { display: grid; grid-template-columns: 1fr 1fr; gap: 0 4mm; align-items: end; padding-bottom: 3mm; }
.blank.long { grid-template-columns: 1fr; padding-block: 3mm; }
.long .line { margin-inline-start: 9mm; }
.line { height: 8mm; border-bottom: 1px solid #555; }
.block .item { padding-bottom: ${ROW_GAP}mm; }
.block { display: grid; grid-template-columns: 94mm 80mm; gap: 6mm; padding-bottom: 1mm; margin-bottom: 4mm; border-bottom: 1px solid #bbb; }
.block .line { flex: none; width: 9mm; height: 4.5mm; margin-inline-end: 3mm; }
.entries { columns: 2; column-gap: 8mm; }
.entry { padding: 1.2mm 0; border-bottom: 1px solid #ddd; }
.entry > i { font-weight: bold; }
.entry > div { min-width: 0; }
.entry .side svg { width: 12mm; height: 9mm; }
.reminder { color: #555; font-size: 3mm; }
.also { font-size: 3.4mm; }`;

/** The key only has to remind the teacher of what the test has in full. */
function shortened(side: Side): Side {
  const words = printedWordsOf(side).replace(/\s+/g, ' ');
  return { ...partsOf(side), text: words.replace(/^(.{60}).{10,}$/u, '$1…') };
}

export interface Writer {
  /** `first` is the number of its first prompt. */
  question(question: Question, first: number): string;
  block(question: Question, first: number): string;
  key(question: Question, first: number): string;
}

export function writerFor(deck: Deck, from: From): Writer {
  const [pictures, onPaper] = [picturesOf(deck), pairsOnPaper(deck)];
  const pairAt = (pair: number): DeckPair => deck.pairs[pair] as DeckPair;
  const answerOf = (pair: number): Side => facing(pairAt(pair), from)[1];
  const prompt = (pair: number, number: number, box: Box, line = ''): string =>
    `<div class="item prompt"><b>${number}.</b>${line}${sideMarkup(promptForPupils(pairAt(pair), from), box, pictures)}</div>`;
  const option = (pair: number, index: number, box: Box): string =>
    `<div class="item option"><i>${LETTERS[index]})</i>${sideMarkup(answerOf(pair), box, pictures)}</div>`;
  const LINE = '<div class="line"></div>';

  function blank(pair: number, number: number): string {
    const linesIn = (width: number): number =>
      textHeightOf(printedWordsOf(answerOf(pair)), width, HANDWRITING.size) /
      HANDWRITING.size /
      LINE_HEIGHT;
    const isLong =
      linesIn(HALF.width) > 1 ||
      fitted(facing(pairAt(pair), from)[0], HALF).height > 1.5 * PICTURE.height;
    const lines = LINE.repeat(Math.min(Math.round(linesIn(WHOLE.width)), HANDWRITING.mostLines));
    return `<div class="question blank${isLong ? ' long' : ''}">${prompt(pair, number, isLong ? WHOLE : HALF)}<div>${lines}</div></div>`;
  }

  function question({ asked: [pair = 0], options }: Question, number: number): string {
    if (!options.length) return blank(pair, number);
    const fitOneLine = (width: number): boolean =>
      options.every(
        (each) => textHeightOf(printedWordsOf(answerOf(each)), width, TYPE_SIZE) < 2 * TYPE_SIZE,
      );
    const columns = fitOneLine(QUARTER) ? 4 : fitOneLine(HALF.width) ? 2 : 1;
    const items = options.map((each, index) => option(each, index, WHOLE));
    return `<div class="question choice">${prompt(pair, number, WHOLE)}<div class="options" style="--columns: ${columns}">${items.join('')}</div></div>`;
  }

  function block(whole: Question, first: number): string {
    const { asked, options } = whole;
    if (!options.length) return question(whole, first);
    // Two lists, since a row that they shared would be as high as the higher of its two sides.
    const prompts = asked.map((pair, row) => prompt(pair, first + row, HALF, LINE));
    const answers = options.map((pair, row) => option(pair, row, HALF));
    return `<div class="question block"><div>${prompts.join('')}</div><div>${answers.join('')}</div></div>`;
  }

  function key({ asked, options }: Question, first: number): string {
    const entries = asked.map((pair, row) => {
      const [shown, answer] = facing(pairAt(pair), from);
      const letter = options.length ? `<i>${LETTERS[options.indexOf(pair)]})</i>` : '';
      const others = letter ? [] : otherAnswersTo(onPaper, pair, from);
      const lines = [
        sideMarkup(letter ? shortened(answer) : answer, HALF, pictures),
        ...others.map((each) => `<p class="also">= <bdi>${escapedHtml(each)}</bdi></p>`),
        `<div class="reminder">${sideMarkup(shortened(shown), HALF, pictures)}</div>`,
      ];
      return `<div class="item entry"><b>${first + row}.</b>${letter}<div>${lines.join('')}</div></div>`;
    });
    return entries.join('\n');
  }

  return { question, block, key };
}
