// A friend's link is a guest: whatever is done with one, nothing of the player's own changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom, shuffled } from '../../src/common/random.ts';
import { begin } from '../../src/match/core/rules.ts';
import { encodeRun } from '../../src/match/extras/run-link.ts';
import { isCi } from '../support/ci.js';
import { usePages } from '../support/pages.js';
import { siteIn } from './play-page.js';

const pages = usePages();
const DAY_MS = 86_400_000;
/** The evening of the 12th in Los Angeles, and the 13th in London. */
const NOW = Date.parse('2018-03-12T19:00-07:00');
const [YESTERDAY, TODAY, TOMORROW] = [20180311, 20180312, 20180313];

/** A friend's run on a 6×6 board, at `pace` milliseconds a pair. */
async function linkTo(seed, { variant = 'classic', pace = 1000 } = {}) {
  const deal = { seed, rows: 6, columns: 6, variant };
  const order = [...begin(deal).board.cards.entries()].sort(([, a], [, b]) => a.face - b.face);
  const attempts = Array.from({ length: 18 }, (_, pair) => [
    order[2 * pair][0],
    order[2 * pair + 1][0],
    (pair + 1) * pace,
  ]);
  return `${pages.site.origin}/#for=game&run=${await encodeRun({ ...deal, hints: 0, attempts })}`;
}

function tabIn(page) {
  const site = siteIn(page);
  const ghost = page.getByText('Beat this run');
  return {
    ...site,
    ghost,
    /** Waits for the link's own time, which tells its ghost from another's. */
    async open(seed, { pace = 1000, ...rest } = {}) {
      await page.goto(await linkTo(seed, { pace, ...rest }));
      await page.getByText(`Beat this run: 00:${(18 * pace) / 1000}`).waitFor();
    },
    async back() {
      await page.goBack();
      await ghost.waitFor({ state: 'detached' });
    },
    async play(pairs) {
      if (!(await site.game.call('start'))) await site.game.call('resume');
      await site.find(pairs);
    },
    /** All that is stored but the tries at links. */
    own: () =>
      page.evaluate(() => {
        const { 'match-game-site-ghost': _, ...own } = { ...localStorage };
        return own;
      }),
  };
}

async function openSite(timezoneId = 'America/Los_Angeles') {
  const page = await pages.visit('about:blank', { reducedMotion: 'reduce', timezoneId });
  await page.clock.setFixedTime(NOW);
  await page.goto(pages.site.origin);
  return tabIn(page);
}

const newTab = async ({ page }) => tabIn(await page.context().newPage());

test('Back from a link brings the half-played game back, and Forward the try at the link', async () => {
  const tab = await openSite();
  await tab.play(3);
  const own = { ...(await tab.standing()), state: 'paused' };
  await tab.open(7);
  await tab.play(2);
  await tab.back();
  assert.deepEqual(await tab.standing(), own);
  await tab.page.goForward();
  await tab.page.getByText(/Pair 2: /).waitFor();
});

test("a link to tomorrow's daily board leaves tomorrow's try and its result alone", async () => {
  const tab = await openSite();
  await tab.open(TOMORROW);
  await tab.play(4);
  await tab.back();
  await tab.page.clock.setFixedTime(NOW + DAY_MS);
  await tab.choose('Daily board');
  await tab.play();
  const other = await newTab(tab);
  await other.open(7);
  await other.page.locator('#own-game').click();
  assert.deepEqual(
    [await other.standing(), await other.streak()],
    [{ variant: 'classic', seed: TOMORROW, state: 'cleared', attempts: 18 }, '1'],
  );
});

test("racing a link to the finished daily board keeps the player's result and link", async () => {
  const tab = await openSite();
  await tab.choose('Daily board');
  await tab.play();
  const before = [await tab.link(), await tab.own()];
  await tab.open(TODAY);
  await tab.page.getByRole('button', { name: 'watch it' }).waitFor();
  await tab.play();
  await tab.page.getByRole('button', { name: 'race it' }).click();
  await tab.play();
  await tab.result.getByRole('button', { name: 'My own game' }).dblclick();
  await tab.page.getByText("You have played today's board").waitFor();
  assert.deepEqual([await tab.link(), await tab.own()], before);
});

test("clearing a link to any day's daily board gives no time or streak, and spends no try", async () => {
  const tab = await openSite();
  const before = await tab.own();
  for (const [index, day] of [YESTERDAY, TODAY, TOMORROW].entries()) {
    await tab.open(day, { pace: 1000 * (index + 1) });
    await tab.play();
  }
  assert.deepEqual([await tab.streak(), await tab.own()], ['0', before]);
});

test('a link to a daily board that is still to be played is hidden, and has no replay', async () => {
  const tab = await openSite();
  await tab.open(TODAY);
  assert.ok((await tab.game.read('tiles')).every(({ face }) => face === null));
  assert.equal(await tab.page.getByRole('button', { name: 'watch it' }).count(), 0);
});

test("a link to today's Memory daily leaves the choices as they were", async () => {
  const tab = await openSite();
  await tab.choose('Animals');
  await tab.play(2);
  const own = { ...(await tab.standing()), state: 'paused' };
  await tab.open(TODAY, { variant: 'memory' });
  await tab.back();
  await tab.page.reload();
  assert.deepEqual(await tab.standing(), own);
});

test('each link has its own board and its own try, even where two share a board', async () => {
  const tab = await openSite();
  const standing = async () => Object.values(await tab.standing()).join();
  await tab.open(7);
  await tab.play(3);
  await tab.back();
  await tab.open(8, { pace: 2000 });
  assert.equal(await standing(), 'classic,8,idle,0');
  await tab.play(1);
  await tab.open(7, { pace: 3000 });
  assert.equal(await standing(), 'classic,7,idle,0');
  await tab.open(7);
  assert.equal(await standing(), 'classic,7,paused,3');
});

/** Midnight moves the chosen daily board on, link or no link. */
function apartFromTheDate(own) {
  const choices = JSON.parse(own['match-game-site-choices']);
  return { ...own, 'match-game-site-choices': { ...choices, daily: choices.daily !== null } };
}

const zones = ['America/Los_Angeles', 'Europe/London', 'Pacific/Kiritimati', 'Asia/Kolkata'];

for (const seed of isCi ? [1, 2, 3, 4] : [1, 2]) {
  test(`links, Back, reloads, tabs, midnights and time zones change nothing of one's own (seed ${seed})`, async () => {
    const random = seededRandom(seed);
    const oneOf = (items) => items[random(items.length)];
    const links = new Map();
    for (const day of [7, YESTERDAY, TODAY, TOMORROW, TOMORROW + 1]) {
      for (const variant of ['classic', 'memory']) {
        const link = await linkTo(day, { variant });
        links.set(link, { variant, seed: day, attempts: 0 });
      }
    }
    let tab = await openSite(zones[seed % zones.length]);
    let now = NOW;
    await tab.play(3);
    await tab.choose('Daily board');
    await tab.play();
    await tab.choose('Memory');
    await tab.play(2);
    await tab.game.call('pause');
    if (seed % 2) await tab.choose('Free play', 'Classic');
    const [stored, standing] = [apartFromTheDate(await tab.own()), await tab.standing()];
    const shown = () => links.get(tab.page.url());
    const moves = {
      link: () => tab.page.goto(oneOf([...links.keys()])),
      async play() {
        if (!shown()) return moves.link();
        const pairs = oneOf([1, 4, 18]);
        await tab.play(pairs);
        shown().attempts = Math.min(18, shown().attempts + pairs);
      },
      async back() {
        await tab.page.goBack();
        if (tab.page.url() === 'about:blank') await tab.page.goForward();
      },
      leave: () => shown() && tab.page.locator('#own-game').press('Enter'),
      reload: () => tab.page.reload(),
      async tab() {
        tab = await newTab(tab);
        await moves.link();
      },
      async midnight() {
        now += DAY_MS;
        await tab.page.clock.setFixedTime(now);
        await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      },
      /** The player flies elsewhere, and takes their storage along. */
      async zone() {
        const [address, context] = [tab.page.url(), tab.page.context()];
        const storageState = await context.storageState();
        await context.close();
        tab = tabIn(await pages.visit('about:blank', { storageState, timezoneId: oneOf(zones) }));
        await tab.page.clock.setFixedTime(now);
        await tab.page.goto(address);
      },
    };
    const bag = [...Object.keys(moves), 'link', 'play', 'play', 'back'];
    const story = [];
    for (const move of [...shuffled(bag, random), ...shuffled(bag, random)]) {
      story.push(move);
      await moves[move]();
      const { variant, seed: board, attempts } = shown() ?? standing;
      await tab.page
        .waitForFunction(
          (wanted) => {
            const save = game.save();
            const hasGhost = document
              .querySelector('match-share')
              .shadowRoot.querySelector('.ghost');
            return [save.variant, save.seed, save.attempts.length, !!hasGhost].join() === wanted;
          },
          [variant, board, attempts, Boolean(shown())].join(),
          { timeout: 10_000 },
        )
        .catch((cause) => {
          throw new Error(`The screen doesn't follow the address after ${story}.`, { cause });
        });
      assert.deepEqual(apartFromTheDate(await tab.own()), stored, `after ${story}`);
    }
  });
}
