// An entry opens only if the game spells its settings as it did when it stored them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { usePages } from '../support/pages.js';

const pages = usePages();
const entriesOf = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/entries-v${version}.json`, import.meta.url)));

async function reopen(markup, stored) {
  const [tag] = markup.match(/[\w-]+/);
  const text = JSON.stringify(stored).replaceAll('ORIGIN', pages.site.origin);
  const store = `<script>localStorage.setItem('k', ${JSON.stringify(text)})</script>`;
  const page = await pages.open(store + markup, { scripts: [`/dist/${tag}.js`] });
  return page.locator(tag).evaluate((game) => game.save());
}

for (const { markup, stored } of entriesOf(1)) {
  test(`what version 1 stored for ${markup} opens whole`, async () => {
    const { settings, writer, ...save } = stored;
    assert.deepEqual(await reopen(markup, stored), save);
  });
}

test('what version 1 stored opens whole where markup now gives a side a language', async () => {
  const { markup, stored } = entriesOf(1).find((entry) => entry.stored.pairs);
  const { attempts } = await reopen(markup.replaceAll('<dd>', '<dd lang="de">'), stored);
  assert.deepEqual(attempts, stored.attempts);
});

for (const { markup, stored, save } of entriesOf(2)) {
  test(`what version 2 stored for ${markup} opens whole`, async () => {
    assert.deepEqual(await reopen(markup, stored), save);
  });
}
