// Moodle's GIFT, whose matching questions are `{ =pear -> Birne =plum -> Pflaume }`.
import { wordsOfHtml } from './html.js';
import { asHeading } from './outline.js';
import type { Choices, Reading, SourceRow } from './reading.js';
import { readTable } from './table.js';

export const isGift = (text: string): boolean =>
  /\{\s*=[^{}]*->|^::[^\n{]*::[^{}]{0,999}\{/m.test(text);

/** Signs after a backslash are hidden among the private characters while the text is cut up. */
const PRIVATE = 0xf0000;

/** Matching has none, but people add it as to other questions. `C#` is a word. */
const FEEDBACK = /# ?\p{L}.*/su;

const masked = (text: string): string =>
  text.replace(/\\([:#={}~n\\])/g, (_, sign: string) =>
    sign === 'n' ? ' ' : String.fromCodePoint(PRIVATE + sign.charCodeAt(0)),
  );

function wordsOf(text: string, isHtml: boolean): string {
  const [tag = '', format] = /^\s*\[(html|moodle|plain|markdown)\]/.exec(text) ?? [];
  const words = text
    .slice(tag.length)
    .replace(/[\u{f0000}-\u{f007f}]/gu, (sign) =>
      String.fromCharCode((sign.codePointAt(0) ?? 0) - PRIVATE),
    );
  return (format ? format !== 'plain' : isHtml) ? wordsOfHtml(words) : words;
}

function rowsOf(question: string, line: number): SourceRow[] {
  const [start, end] = [question.indexOf('{'), question.indexOf('}')];
  const name = /^\s*::(.*?)::/s.exec(question)?.[1];
  const text = wordsOf(name ?? question.slice(0, start < 0 ? undefined : start), true);
  const row = { line, text, cells: [text] };
  const [answers = ''] = question.slice(start + 1, end).split('####');
  if (start < 0 || end < start || answers.includes('~') || !answers.includes('->'))
    return [{ ...row, skip: 'it is not a matching question of GIFT' }];

  const isHtml = !question.slice(0, start).includes('[plain]');
  let next = line + question.slice(0, start).split('\n').length - 1;
  const pairs = answers.split('=').flatMap((answer) => {
    const at = answer.indexOf('->');
    const cells =
      at < 0
        ? [wordsOf(answer, isHtml)]
        : [
            wordsOf(answer.slice(0, at), isHtml),
            wordsOf(answer.slice(at + 2).replace(FEEDBACK, ''), false),
          ];
    const skip =
      at >= 0 && !cells[0]?.trim() ? 'it is a wrong answer, with nothing to match' : undefined;
    const pair = { line: next, text: cells.join('->'), cells, skip };
    next += answer.split('\n').length - 1;
    return answer.trim() ? pair : [];
  });
  return [asHeading(row, 1), ...pairs];
}

export function readGift(lines: readonly string[], choices: Choices): Reading {
  const questions: { line: number; texts: string[] }[] = [];
  let isOpen = false;
  for (const [index, text] of lines.entries()) {
    const isComment = /^\s*(\/\/|\$CATEGORY:)/.test(text);
    if (!text.trim()) isOpen = false;
    else if (isOpen) questions.at(-1)?.texts.push(isComment ? '' : text);
    else if (!isComment) isOpen = questions.push({ line: index + 1, texts: [text] }) > 0;
  }
  const rows = questions.flatMap(({ line, texts }) => rowsOf(masked(texts.join('\n')), line));
  return readTable(rows, choices, { isMarked: true });
}
