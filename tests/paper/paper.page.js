import assert from 'node:assert/strict';
import { test } from 'node:test';
import { versionsOf } from '../../src/paper/versions.ts';
import { wordListOf } from '../../src/paper/word-list.ts';
import { editorIn, SITE_PAGE } from '../editor/editor-page.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { bulkyDeck, KINDS } from './samples.js';

const pages = usePages();
const POINTS = { a4: [595, 842], letter: [612, 792] };

/**
 * Prints the page. For each selector, gives the pages that each of its elements is on, counted from 0.
 * A link is laid over each element, since a PDF lists the links of a page in plain text.
 */
async function printed(html, paper, selectors) {
  const page = await pages.visit(pages.site.publish(html));
  const names = await page.evaluate(
    (selectors) =>
      selectors.map((selector, group) =>
        [...document.querySelectorAll(selector)].map((element, index) => {
          const link = element.appendChild(document.createElement('a'));
          element.style.position = 'relative';
          link.style = 'position: absolute; inset: 1px';
          link.href = `mark:${group}-${index}`;
          return link.href;
        }),
      ),
    selectors,
  );
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const objects = new Map(
    [...pdf.matchAll(/^(\d+) 0 obj(.*?)endobj/gms)].map(([, id, body]) => [id, body]),
  );
  const links = [...objects.values()]
    .filter((body) => /\/Type \/Page\b/.test(body))
    .map((body) => {
      assert.deepEqual(
        /MediaBox \[0 0 (\S+) (\S+)\]/.exec(body).slice(1).map(Math.round),
        POINTS[paper],
      );
      const ids = /\/Annots \[([^\]]*)/.exec(body)?.[1].match(/\d+(?= 0 R)/g) ?? [];
      return ids.map((id) => /mark:[\d-]+/.exec(objects.get(id))?.[0]);
    });
  return names.map((group) =>
    group.map((name) => links.flatMap((onPage, number) => (onPage.includes(name) ? number : []))),
  );
}

function assertEachOnOnePage(places) {
  assert.deepEqual([...new Set(places.map(({ length }) => length))], [1]);
  assert.ok(new Set(places.flat()).size > 1, 'They fill more than a page.');
}

for (const paper of ['a4', 'letter']) {
  for (const kind of KINDS) {
    test(`${kind} on ${paper}: no question breaks, and no key is on a sheet of a test`, async () => {
      const html = versionsOf(bulkyDeck, kind, { paper, from: paper === 'a4' ? 0 : 1 }, 2);
      const selectors = ['.question', '.test', '.key', '.test header + .question'];
      const [questions, [a, b], [keyA, keyB], firsts] = await printed(html, paper, selectors);
      assertEachOnOnePage(questions);
      assert.deepEqual(firsts.flat(), [a[0], b[0]], 'No heading is alone on its page.');
      assert.ok(b[0] > a.at(-1) && keyB[0] > keyA.at(-1), 'Each version starts a page.');
      assert.ok(keyA[0] > b.at(-1) + 1, 'A page lies between the tests and the keys.');
    });
  }

  test(`the word list on ${paper} breaks only between pairs`, async () => {
    const [rows] = await printed(wordListOf(bulkyDeck, { paper, from: 0 }), paper, ['.row']);
    assertEachOnOnePage(rows);
  });
}

test('a teacher sets up a test, downloads it, and opens it in the editor again', async () => {
  const editor = editorIn(await pages.visit(SITE_PAGE, { locale: 'en-GB' }));
  const menu = (name) => editor.page.locator('#paper').getByRole('combobox', { name });
  await editor.addList('dog - Hund\ncat - Katze\ncow - Kuh');
  await editor.press('Share');
  await assertAccessible(editor.page);
  assert.equal(await menu('Paper size').inputValue(), 'a4');
  await menu('Paper size').selectOption('US Letter');
  await menu('Direction').selectOption('backward');
  await menu('Versions').selectOption('3');
  const file = await editor.download('Test with blanks');

  assert.match(`${file.buffer}`, /size: letter/);
  const sheet = await pages.visit(pages.site.publish(file.buffer));
  assert.equal(await sheet.locator('.key').count(), 3);
  const prompts = await sheet.locator('.test').first().locator('.side').allInnerTexts();
  assert.deepEqual(prompts.sort(), ['Hund', 'Katze', 'Kuh']);

  await editor.press('Pairs');
  await editor.cell(1).fill('wolf');
  await editor.choose('Open a file', file);
  await editor.accept('Open as a new deck');
  await editor.page.waitForFunction(
    () => document.querySelector('[data-part=text]').value === 'dog',
  );
  assert.deepEqual(await editor.pairs(), ['dog=Hund', 'cat=Katze', 'cow=Kuh']);
});
