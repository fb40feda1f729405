import { setTimeout as sleep } from 'node:timers/promises';
import { htmlPage } from '../support/pages.js';

/** As fast as a very quick player, so that each click gets its own frames. */
const CLICK_INTERVAL_MS = 100;

// A message posted from an animation frame arrives once that frame has been painted.
const afterFirstFrame = `<script>
  window.boardMs = new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - window.startedAt);
    port2.postMessage(0);
  }));
</script>`;

/** Opens `body` in a fresh profile, hands `measure` the means to time it, and closes it. */
export async function probe({ browser, site }, body, measure) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 1400 } });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const timed = `<script>window.startedAt = performance.now()</script>${body}${afterFirstFrame}`;
  await page.goto(site.publish(htmlPage(timed, { scripts: [] })));
  const boardMs = await page.evaluate(() => window.boardMs);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });

  const metrics = async () => {
    const { metrics: list } = await cdp.send('Performance.getMetrics');
    return Object.fromEntries(list.map(({ name, value }) => [name, value]));
  };
  const mainThreadMs = async (action) => {
    await sleep(300);
    const before = await metrics();
    await action();
    return ((await metrics()).TaskDuration - before.TaskDuration) * 1000;
  };
  const clickAll = async (points) => {
    for (const { x, y } of points) {
      await page.mouse.click(x, y);
      await sleep(CLICK_INTERVAL_MS);
    }
  };
  const heapBytes = async () => {
    await cdp.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await cdp.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize;
  };
  const msPerClick = async (points) => (await mainThreadMs(() => clickAll(points))) / points.length;
  try {
    return await measure({ page, boardMs, mainThreadMs, msPerClick, heapBytes });
  } finally {
    await context.close();
  }
}
