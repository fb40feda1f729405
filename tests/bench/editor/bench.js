// Typing in a full deck with photos, and reading lists of two lengths.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../../src/common/numbers.ts';
import { readSource } from '../../../src/deck/read/index.ts';
import { spreadsheetOf } from '../../../src/deck/write/index.ts';
import { editorIn, file, ONE_FILE, photosNamed } from '../../editor/editor-page.js';
import { launchChrome } from '../../support/pages.js';
import { median, medians, printFigures, printTarget } from '../report.js';

const wordOf = (at) =>
  [...(at + 700).toString(26)]
    .map((digit) => (10 + Number.parseInt(digit, 26)).toString(36))
    .join('');
const pairsOf = (count) =>
  range(count).map((at) => [`word ${wordOf(at)}`, `das Wört ${wordOf(at)}`]);
const lines = (write) => (pairs) => pairs.map(write).join('\n');

const layouts = {
  'a typed list': lines(([a, b], at) => `${at + 1}. ${a} - ${b}`),
  CSV: lines(([a, b]) => `${a},"${b}",noun`),
  Markdown: (pairs) => `# Words\n${lines(([a, b]) => `- **${a}**: ${b}`)(pairs)}`,
  'a workbook': (pairs) => spreadsheetOf({ pairs }),
};

async function timeReading() {
  for (const [name, write] of Object.entries(layouts)) {
    const timed = (count) => {
      const bytes = Buffer.from(write(pairsOf(count)));
      return () => {
        const start = performance.now();
        const { deck } = readSource({ name: 'list', bytes });
        if (deck.pairs.length !== count)
          throw new Error(`${name} gave ${deck.pairs.length} pairs.`);
        return performance.now() - start;
      };
    };
    const ms = await medians(9, { '500 rows': timed(500), '5,000 rows': timed(5000) });
    printFigures(`Reading ${name}, ms`, ms);
    printTarget('5,000 ÷ 500', ms['5,000 rows'] / ms['500 rows'], { atMost: 12 });
  }
}

async function timeTyping() {
  const browser = await launchChrome();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const editor = editorIn(page);
  const pairs = pairsOf(512);
  await page.goto(ONE_FILE);
  await editor.choose('Open a file', file('list.txt', lines((pair) => pair.join('\t'))(pairs)));
  await page.click('#add-read');
  const names = pairs.slice(0, 100).map(([word]) => word);
  // Drawn in another tab and read from disk, so that this tab's memory is the editor's own.
  const [studio, folder] = [await browser.newPage(), mkdtempSync(join(tmpdir(), 'match-photos-'))];
  const photos = await photosNamed(studio, names, 1600);
  await studio.close();
  for (const { name, buffer } of photos) writeFileSync(join(folder, name), buffer);
  await editor.choose(
    'Add pictures',
    photos.map(({ name }) => join(folder, name)),
  );
  // A search by text or label would itself take 100 MB in this page.
  const isDone = () => document.querySelector('#notice').textContent.includes('100 files added');
  await page.waitForFunction(isDone, null, { polling: 500, timeout: 120_000 });
  await page.click('#rows > :nth-child(3) [data-column="1"] input');

  const [tab, whole] = [
    await page.context().newCDPSession(page),
    await browser.newBrowserCDPSession(),
  ];
  await tab.send('Performance.enable');
  const busyMs = async () =>
    1000 *
    (await tab.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      .value;
  const { processInfo } = await whole.send('SystemInfo.getProcessInfo');
  const pids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const megabytes = () =>
    Math.max(...`${execFileSync('ps', ['-o', 'rss=', '-p', pids.join()])}`.trim().split(/\s+/)) /
    1000;
  await page.evaluate(() => {
    window.delays = [];
    // From the key until its frame is drawn, without the wait for that frame to begin.
    addEventListener(
      'keydown',
      () => {
        window.start = performance.now();
      },
      true,
    );
    addEventListener('input', () => {
      const handling = performance.now() - start;
      requestAnimationFrame(() => {
        const frame = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => delays.push(handling + performance.now() - frame);
        port2.postMessage(0);
      });
    });
  });
  const [keys, pauses, memory] = [[], [], []];
  for (const at of range(120)) {
    // At each tenth key she stops to think, and the preview is drawn again.
    const isPause = at % 10 === 9;
    const before = await busyMs();
    await page.keyboard.press('abcdefghij'[at % 10]);
    await page.waitForTimeout(isPause ? 900 : 150);
    (isPause ? pauses : keys).push((await busyMs()) - before);
    memory.push(megabytes());
  }
  const delays = (await page.evaluate('delays')).sort((a, b) => a - b);
  printFigures('512 pairs and 100 photos: work on the main thread, ms', {
    'a key and its frame, median': median(delays),
    'the same, 95th percentile': delays[Math.floor(0.95 * delays.length)],
    'all until the next key, median': median(keys),
    'a key and the preview, median': median(pauses),
  });
  printTarget('A key and its frame', median(delays), { atMost: 16 });
  printTarget("The tab's most memory, MB", Math.max(...memory), { atMost: 400 });
  await browser.close();
  rmSync(folder, { recursive: true });
}

export async function run(part) {
  if (part !== 'reading') await timeTyping();
  if (part !== 'typing') await timeReading();
}
