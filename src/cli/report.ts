import { extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Deck, type DeckPair, sidesOf } from '../deck/deck.js';
import { idOf } from '../deck/identity.js';
import { LIMITS, readSource } from '../deck/read/index.js';
import { wordsOf } from '../deck/sides.js';
import { tidyName } from '../results/names.js';
import { codesIn, MAX_TEXT_LENGTH, textOfCodes } from '../results/read-codes.js';
import { csvOfReport, type Received, type Report, reportOn } from '../results/report.js';
import { bytesOf, writeWhole } from './files.js';

export const usage = `Usage: match-game report <deck or lesson> <text files…> --out <file>

Finds every hand-in code in the texts, such as a saved chat or emails. A damaged code,
or one of another deck, is named on standard error, and the rest still count.

  --out <file>           .csv for a spreadsheet, or .json
  --help`;

const faults = { damaged: 'a code is damaged or cut short', newer: 'a code needs a newer version' };

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(usage);
  const [{ out = '' }, [lesson, ...texts]] = [values, positionals];
  const form = extname(out).toLowerCase();
  if (!lesson || !texts.length)
    throw new Error('Name a deck or lesson, and then the texts. Try --help.');
  if (!['.csv', '.json'].includes(form))
    throw new Error('--out must name a file that ends in .csv or .json.');
  if (positionals.some((path) => resolve(path) === resolve(out)))
    throw new Error('--out must not be a file that is read.');

  const { deck } = readSource({
    name: lesson,
    bytes: await bytesOf(lesson, LIMITS.fileBytes),
  });
  if (!deck) throw new Error(`${lesson} holds no deck. Name the lesson first, and then the texts.`);
  const received: Received[][] = [];
  for (const path of texts) received.push(await receivedIn(path, idOf(deck)));
  const report = reportOn(deck, received.flat());
  await writeWhole(out, form === '.csv' ? csvOfReport(deck, report) : jsonOf(deck, report));
  const { length } = report.pupils;
  console.log(`Wrote the results of ${length} ${length === 1 ? 'pupil' : 'pupils'} to ${out}.`);
}

async function receivedIn(path: string, deckId: string): Promise<Received[]> {
  const bytes = await bytesOf(path, MAX_TEXT_LENGTH);
  if (bytes.length > MAX_TEXT_LENGTH)
    throw new Error(`${path} is larger than ${MAX_TEXT_LENGTH / 1e6} MB. Split it.`);
  return codesIn(textOfCodes(bytes)).flatMap(({ line, handIn, fault }) => {
    if (handIn?.deckId === deckId) return { handIn };
    const cause = handIn
      ? `the code of ${handIn.name} is of another deck, with the id ${tidyName(handIn.deckId)}`
      : faults[fault];
    console.error(`${path}, line ${line}: ${cause}.`);
    return [];
  });
}

function jsonOf(deck: Deck, { pupils, tally }: Report): string {
  const pairs = tally.map(({ misses, confusedWith }, place) => ({
    sides: sidesOf(deck.pairs[place] as DeckPair).map(wordsOf),
    missedBy: misses,
    takenFor: confusedWith,
  }));
  return `${JSON.stringify({ pupils: pupils.map(({ isLate, ...pupil }) => pupil), pairs }, null, 2)}\n`;
}
