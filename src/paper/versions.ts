// A worksheet or a test: all its versions, and then their keys.
import type { Deck } from '../deck/deck.js';
import { blocksOf } from './blocks.js';
import { creditsForPupils } from './giveaways.js';
import { questionStyles, writerFor } from './question-markup.js';
import { blanksOf, choicesOf, type Question, randomFor } from './questions.js';
import { type Layout, sheetsOf, titleMarkup } from './sheet.js';
import { creditsOf } from './shell.js';
import { wordsFor } from './words.js';

export const VERSIONS = ['A', 'B', 'C', 'D', 'E', 'F'];
const KINDS = { matching: blocksOf, choices: choicesOf, blanks: blanksOf };

export type Kind = keyof typeof KINDS;

const styles = `${questionStyles}
section + section { break-before: page; }
/* The front of a sheet, in browsers that know it. */
.test + .test { break-before: recto; }
.fields { display: flex; gap: 2mm; align-items: end; margin-top: 2mm; }
.fields .line { flex: 1; }
.fields .line:first-of-type { flex: 2.5; margin-inline-end: 4mm; }
.divider { padding-top: 100mm; color: #555; text-align: center; }
@media screen { .divider { padding: 0; } }`;

function numbered(
  questions: readonly Question[],
  write: (question: Question, first: number) => string,
): string {
  let next = 1;
  const parts = questions.map((question) => {
    next += question.asked.length;
    return write(question, next - question.asked.length);
  });
  return parts.join('\n');
}

export function versionsOf(deck: Deck, kind: Kind, { paper, from }: Layout, count: number): string {
  const [words, writer] = [wordsFor(deck.lang), writerFor(deck, from)];
  const fields = [words.name, words.date].map((word) => `${word}<div class="line"></div>`);
  const credits = creditsOf(creditsForPupils(deck));
  const taskFor = ({ options }: Question): string =>
    options.length ? words[kind === 'matching' ? 'match' : 'choose'] : words.write;

  const versions = VERSIONS.slice(0, count).map((letter, index) => {
    const questions = KINDS[kind](deck, from, randomFor(deck, kind, index));
    const label = `${words.version} ${letter}`;
    const keyLabel = `${words.key} · ${label}`;
    const task = [...new Set(questions.map(taskFor))].join(' ');
    return {
      margins: marginOf(`test-${letter}`, label) + marginOf(`key-${letter}`, keyLabel),
      test: `<section class="test" style="page: test-${letter}">
<header>${titleMarkup(deck, label)}<div class="fields">${fields.join('')}</div><p class="task">${task}</p></header>
${numbered(questions, kind === 'matching' ? writer.block : writer.question)}
${credits}</section>`,
      key: `<section class="key" style="page: key-${letter}">
<header>${titleMarkup(deck, keyLabel)}</header>
<div class="entries">${numbered(questions, writer.key)}</div>
${creditsOf(deck.credits)}</section>`,
    };
  });
  const all = (part: 'margins' | 'test' | 'key'): string =>
    versions.map((version) => version[part]).join('\n');
  // With a page between them, the last test and the first key can't be two sides of one sheet.
  const divider = `<section class="divider"><p>${words.keysFollow}</p></section>`;
  return sheetsOf(
    deck,
    paper,
    styles + all('margins'),
    [all('test'), divider, all('key')].join('\n'),
  );

  function marginOf(page: string, label: string): string {
    // Or the page's number would join the Latin letter, and come before it.
    const mark = words.direction === 'rtl' ? '\u200f' : '';
    return `\n@page ${page} { @bottom-center { content: "${label}${mark} · " counter(page); direction: ${words.direction}; } }`;
  }
}
