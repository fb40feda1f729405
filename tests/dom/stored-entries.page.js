// An entry opens only if the game spells its settings as it did when it stored them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { usePages } from '../support/pages.js';

const pages = usePages();
const entries = JSON.parse(readFileSync(new URL('fixtures/entries-v1.json', import.meta.url)));

for (const { markup, stored } of entries) {
  test(`what version 1 stored for ${markup} opens whole`, async () => {
    const [tag] = markup.match(/[\w-]+/);
    const text = JSON.stringify(stored).replaceAll('ORIGIN', pages.site.origin);
    const store = `<script>localStorage.setItem('k', ${JSON.stringify(text)})</script>`;
    const page = await pages.open(store + markup, { scripts: [`/dist/${tag}.js`] });
    const { settings, writer, ...save } = stored;
    assert.deepEqual(await page.locator(tag).evaluate((game) => game.save()), save);
  });
}
