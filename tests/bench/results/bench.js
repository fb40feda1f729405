// From a pasted chat to its report.
import { range } from '../../../src/common/numbers.ts';
import { seededRandom } from '../../../src/common/random.ts';
import { codeOf } from '../../../src/results/code.ts';
import { editorIn, ONE_FILE } from '../../editor/editor-page.js';
import { launchChrome } from '../../support/pages.js';
import { medians, printFigures, printTarget } from '../report.js';

const deck = { id: 'k3x9q2mv', pairs: range(512).map((at) => [`word ${at}`, `Wort ${at}`]) };

function chatOf(megabytes) {
  const random = seededRandom(1);
  const talk = '[12:03] Sam: did you all finish the homework? omg, me too!\n'.repeat(80);
  const lineOf = (mark) => {
    const pairs = range(512).map((at) => ({
      id: at + 1,
      outcome: random(4) ? 'known' : 'missed',
      takenFor: 1 + random(512),
    }));
    return `${talk}Here it is: ${codeOf({ deckId: deck.id, name: `Pupil ${mark}`, mark, tries: 1, pairs })}.\n`;
  };
  return range(200 * megabytes)
    .map(lineOf)
    .join('');
}

/** Runs in the page: from the paste until the frame that has the report. */
async function timePaste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const start = performance.now();
  document
    .querySelector('#codes')
    .dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  while (document.querySelector('#report').hidden) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

export async function run() {
  const browser = await launchChrome();
  const measure = (text) => async () => {
    const editor = editorIn(await browser.newPage());
    await editor.page.goto(ONE_FILE);
    await editor.choose('Open a file', {
      name: 'deck.json',
      mimeType: 'text/plain',
      buffer: Buffer.from(JSON.stringify(deck)),
    });
    await editor.accept();
    await editor.press('Results');
    await editor.saved();
    const ms = await editor.page.evaluate(timePaste, text);
    await editor.page.close();
    return ms;
  };
  const [small, large] = ['1 MB with 200 codes', '10 MB with 2,000 codes'];
  const ms = await medians(3, { [small]: measure(chatOf(1)), [large]: measure(chatOf(10)) });
  printFigures('From the paste to the painted report on 512 pairs, ms', ms);
  printTarget('1 MB', ms[small], { atMost: 1000 });
  printTarget('10 MB ÷ 1 MB', ms[large] / ms[small], { atMost: 12 });
  await browser.close();
}
