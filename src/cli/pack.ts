import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { checkDeck, type Deck } from '../deck/deck.js';
import { LIMITS, type Reading, readSource } from '../deck/read/index.js';
import { quoted, tidyCell } from '../deck/read/reading.js';
import { pageOf, type Runtime, scormOf } from '../deck/write/index.js';
import { bytesOf, writeWhole } from './files.js';
import { type PackOptions, readPackOptions, usage } from './pack-options.js';
import { questionText } from './pack-questions.js';

export { usage };

export async function run(args: string[], root: URL): Promise<void> {
  const options = readPackOptions(args);
  if (!options) return console.log(usage);
  const { input, out, form, choices, settings } = options;
  if (resolve(input) === resolve(out)) throw new Error('--out must not be the file that is read.');

  const source = { name: input, bytes: await bytesOf(input, LIMITS.fileBytes) };
  const reading = readSource(source, choices);
  if (reading.question) throw new Error(questionText(reading, source, choices));
  for (const note of reading.notes) console.error(tidyCell(note));
  for (const { line, text, reason } of reading.leftOut)
    console.error(`Left out line ${line}, ${quoted(tidyCell(text))}: ${reason}.`);
  if (!reading.deck) throw new Error(noPairs(reading, choices));

  const deck = checkDeck({ ...reading.deck, ...settings });
  await writeWhole(out, await contentOf(deck, form, root));
  console.log(`Wrote ${deck.pairs.length} ${deck.pairs.length > 1 ? 'pairs' : 'pair'} to ${out}.`);
}

function noPairs(
  { leftOut, header }: Reading,
  { columns, separator }: PackOptions['choices'],
): string {
  const last = leftOut.at(-1);
  if (!last) return 'There are no pairs: the file is empty.';
  const flag = columns ? '--columns' : separator ? '--separator' : header && '--no-header';
  const hint = flag ? ` See ${flag}.` : '';
  return `There are no pairs. The last is line ${last.line}, and ${last.reason}.${hint}`;
}

async function contentOf(
  deck: Deck,
  form: PackOptions['form'],
  root: URL,
): Promise<string | Uint8Array> {
  if (form === '.json') return `${JSON.stringify(deck, null, 2)}\n`;
  const json = await readFile(new URL('dist/lesson-runtime.json', root), 'utf8');
  return (form === '.html' ? pageOf : scormOf)(deck, JSON.parse(json) as Runtime);
}
