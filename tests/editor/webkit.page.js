// WebKit freezes a page that is left, even in mid-transaction, where Chromium would drop it.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { findWebKit } from '../support/browsers.js';
import { isCi } from '../support/ci.js';
import { serveFolder } from '../support/pages.js';
import { openWebKit } from '../support/webkit-driver.js';

import { SITE_PAGE } from './editor-page.js';

const webKit = isCi && findWebKit();

describe('the editor in WebKit', { skip: !webKit }, () => {
  let send;
  before(async () => {
    send = await openWebKit(webKit, { width: 1200, height: 800 });
  });
  after(() => send.quit());

  const run = (script) => send('/execute/sync', { script, args: [] });
  const element = async (value) =>
    `/element/${Object.values(await send('/element', { using: 'css selector', value }))}`;
  const type = async (text) => send(`${await element('#title')}/value`, { text });
  const follow = async (link) => send(`${await element(link)}/click`, {});

  async function until(condition) {
    for (let tries = 0; !(await run(`return ${condition}`).catch(() => false)); tries++) {
      assert.ok(tries < 300, `Never true: ${condition}`);
      await sleep(100);
    }
  }

  const isOpen = `document.querySelector('#editor')?.hidden === false`;
  const hasSaved = (title) =>
    until(`${isOpen} && title.value === '${title}' && saved.textContent.startsWith('Saved')`);

  /** At an address of its own, and so with an empty store. */
  async function openWithTitle(t) {
    const site = await serveFolder();
    t.after(() => site.close());
    await send('/url', { url: `${site.origin}${SITE_PAGE}` });
    await until(isOpen);
    await type('Pets');
    await hasSaved('Pets');
  }

  /** Requests that ask for more keep the transaction open for as long as the page runs. */
  const holdNextSave = () =>
    run(`
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        IDBObjectStore.prototype.put = put;
        const goOn = () => { this.count().onsuccess = goOn; };
        goOn();
        return put.apply(this, args);
      };`);
  const seeSudoku = () => until(`document.querySelector('sudoku-game') !== null`);

  const leave = {
    'when all is saved': () => follow('header a[href*="sudoku"]'),
    'in the middle of a save': async () => {
      await holdNextSave();
      await run(`title.dispatchEvent(new Event('input', { bubbles: true }))`);
      await follow('header a[href*="sudoku"]');
    },
  };
  const comeBack = {
    'by its link': () => follow('header a[href*="make"]'),
    'with Back': () => send('/back', {}),
  };

  for (const [when, goAway] of Object.entries(leave))
    for (const [how, goBack] of Object.entries(comeBack))
      test(`left ${when} and opened again ${how}, it goes on saving`, async (t) => {
        await openWithTitle(t);
        await goAway();
        await seeSudoku();
        await goBack();
        await hasSaved('Pets');
        await type('2');
        await hasSaved('Pets2');
        await send('/refresh', {});
        await hasSaved('Pets2');
      });

  async function goTwice(way) {
    await send(`/${way}`, {});
    await seeSudoku();
    await send(`/${way}`, {});
  }

  /** A second visit is cut short as it saves "Pets2", by going back to the first. */
  async function goBackInMidSave(t) {
    await openWithTitle(t);
    await leave['when all is saved']();
    await seeSudoku();
    await comeBack['by its link']();
    await hasSaved('Pets');
    await holdNextSave();
    await type('2');
    await goTwice('back');
  }

  test('Back to an earlier visit brings the words that a later one had yet to save', async (t) => {
    await goBackInMidSave(t);
    await hasSaved('Pets2');
  });

  test('Forward to the visit that was cut short shows the newer words, in one deck', async (t) => {
    await goBackInMidSave(t);
    await hasSaved('Pets2');
    await type('3');
    await hasSaved('Pets23');
    await goTwice('forward');
    await hasSaved('Pets23');
    await follow('#show-decks');
    await until(`document.querySelectorAll('dialog[open] li').length === 1`);
  });
});
