// A lesson of 512 pairs on a slow phone.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../src/common/numbers.ts';
import { htmlPage, launchChrome, serveFolder } from '../../support/pages.js';
import { median, printFigures, printTarget } from '../report.js';

const ANSWERS = 12;
const SLOW_PHONE = { cpuRate: 4, bytesPerSecond: 200_000, latencyMs: 150 };
const DOUBLE_TAP_MS = 600;
const TAP_MS = 100;

const words = range(512).map((at) => [
  `the word ${at}`,
  { text: `das Wörtchen ${at} (n)`, lang: 'de' },
]);

async function openOnSlowPhone(browser, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOW_PHONE.cpuRate });
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: SLOW_PHONE.latencyMs,
    downloadThroughput: SLOW_PHONE.bytesPerSecond,
    uploadThroughput: SLOW_PHONE.bytesPerSecond,
  });
  await page.goto(url, { waitUntil: 'commit' });
  return page;
}

/** From the input that gives an answer until the frame after it has been drawn. */
function timeAnswers() {
  let inputAt = 0;
  const noteInput = ({ timeStamp }) => {
    inputAt = timeStamp;
  };
  window.waits = [];
  for (const type of ['pointerup', 'keydown']) addEventListener(type, noteInput, true);
  addEventListener('lesson-answer', () => {
    const since = inputAt;
    requestAnimationFrame(() => setTimeout(() => window.waits.push(performance.now() - since)));
  });
}

/** As a finger does. Playwright's own tap runs scripts in the page, which would be measured too. */
async function tap(page, target) {
  const { x, y, width, height } = await target.first().boundingBox();
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await sleep(DOUBLE_TAP_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await sleep(TAP_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await sleep(DOUBLE_TAP_MS);
}

const missIn = {
  async match(page) {
    const [first, second] = await page.evaluate(() => {
      const { tiles } = lesson.game;
      const word = tiles.find(({ content }) => !content.lang);
      return [word, tiles.find(({ content, face }) => content.lang && face !== word.face)];
    });
    for (const { content } of [first, second])
      await tap(page, page.getByRole('gridcell', { name: content.text ?? content }));
  },
  choose: (page) => tap(page, page.locator('[part="option"]')),
  async type(page) {
    await page.getByRole('textbox').fill('das Wörtlein');
    await sleep(DOUBLE_TAP_MS);
    await page.keyboard.press('Enter');
    await sleep(DOUBLE_TAP_MS);
  },
};

export async function run() {
  const [browser, site] = await Promise.all([launchChrome(), serveFolder()]);
  const publish = (deck) => {
    const src = site.publish(JSON.stringify(deck), { extension: '.json' });
    const markup = `<match-lesson id="lesson" src="${src}" storage-key="bench"></match-lesson>`;
    return site.publish(htmlPage(markup, { scripts: ['/dist/match-lesson.js'] }));
  };

  const figures = {};
  for (const [activity, miss] of Object.entries(missIn)) {
    const page = await openOnSlowPhone(browser, publish({ pairs: words, activities: [activity] }));
    await page.getByRole('button', { name: 'start' }).tap();
    await page.evaluate(timeAnswers);
    for (const _ of range(ANSWERS)) {
      await miss(page);
      await page.evaluate(() => {
        while (lesson.next());
      });
    }
    const waits = await page.evaluate(() => window.waits);
    figures[`${activity}, median`] = median(waits);
    figures[`${activity}, slowest`] = Math.max(...waits);
    await page.close();
  }
  printFigures('From an answer to its painted feedback, ms', figures);
  const middles = Object.keys(missIn).map((activity) => figures[`${activity}, median`]);
  printTarget('slowest median', Math.max(...middles), { atMost: 100 });

  const picture = `<svg xmlns="http://www.w3.org/2000/svg"><!--${'x'.repeat(75_000)}--></svg>`;
  const pairs = words.map(([alt, second]) => [
    { image: site.publish(picture, { extension: '.svg' }), alt },
    second,
  ]);
  const page = await openOnSlowPhone(browser, publish({ pairs, activities: ['meet', 'type'] }));
  await page.getByRole('button', { name: 'start' }).waitFor();
  printFigures(
    'The first screen of a served lesson with 512 pictures of 75 kB',
    await page.evaluate(() => ({
      'ms, with nothing gzipped': performance.now(),
      'pictures that had arrived': performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.svg')).length,
    })),
  );
  await browser.close();
  site.close();
}
