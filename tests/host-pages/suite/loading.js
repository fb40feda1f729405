import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { assertHolds, assertSameLooks, readProperties } from './host.js';

export function testLoading(game, host, test) {
  const classic = (flags = '') => `<script ${flags} src="${game.script}"></script>`;
  const layouts = {
    'before the markup': () => classic() + host.markup(),
    'after the markup': () => host.markup() + classic(),
    'deferred, and again async': () => classic('defer') + classic('async') + host.markup(),
  };
  for (const [when, body] of Object.entries(layouts)) {
    test(`the script works ${when}`, async () => {
      const found = host.find(await host.open(body(), { scripts: [] }));
      await found.assertLooksPlain();
      await found.assertPlays();
    });
  }

  const loaders = {
    script: (page) => page.addScriptTag({ url: game.script }),
    async module(page) {
      const code = await host.project.bundle(`export * from '${game.entry}';`, { format: 'esm' });
      await page.evaluate(`import('${host.publishScript(code)}').then(() => {})`);
    },
  };
  for (const [first, second] of [
    ['script', 'script'],
    ['script', 'module'],
    ['module', 'script'],
  ]) {
    test(`a late ${first}, then a ${second} in mid-game, disturbs no game`, async () => {
      const page = await host.open(host.markup(), { scripts: [] });
      await loaders[first](page);
      const found = host.find(page);
      await found.begin();
      await found.moveByMouse();
      await loaders[second](page);
      assert.equal(await found.progress(), 1);
      await found.assertPlaysOn();

      await page.evaluate((html) => document.body.setHTMLUnsafe(html), host.markup());
      await found.assertLooksPlain();
      await found.assertPlays();
    });
  }

  for (const place of ['in the page', 'not yet in the page']) {
    test(`properties set before upgrade apply to an element ${place}`, async () => {
      const page = await host.open('', { scripts: [] });
      const element = await page.evaluateHandle(
        ([tag, properties]) => Object.assign(document.createElement(tag), properties),
        [game.tag, game.properties],
      );
      const attach = () =>
        element.evaluate((node) => node.isConnected || document.body.append(node));
      if (place === 'in the page') await attach();
      await loaders.script(page);
      await attach();
      const hiding = await element.evaluate((node) => Object.keys(node));
      assert.deepEqual(hiding, [], 'own properties hide the setters');
      await host.find(page).assertHasProperties();
      await host.find(page).assertPlays();
    });
  }

  for (const [tag, properties] of Object.entries(game.children ?? {})) {
    test(`<${tag}> keeps the properties set before upgrade`, async () => {
      const page = await host.open(`<${tag}></${tag}>`, { scripts: [] });
      const child = page.locator(tag).first();
      const assign = (node, values) => void Object.assign(node, values);
      await child.evaluate(assign, properties);
      await loaders.script(page);
      assertHolds(await child.evaluate(readProperties, properties), properties);

      const looks = () => host.find(page, tag).looks();
      const early = await looks();
      await child.evaluate((node) => node.replaceWith(document.createElement(node.localName)));
      await child.evaluate(assign, properties);
      assertSameLooks(early, await looks());
    });
  }

  test('a server can import the module and the script, and gains no DOM globals', () => {
    const server = host.project.write(
      'import.js',
      `const before = Object.getOwnPropertyNames(globalThis);
       await import('${game.entry}');
       await import('match-game${game.script}');
       const added = Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name));
       console.log(JSON.stringify(added));`,
    );
    // A timer left behind would keep the process alive until the timeout.
    const added = execFileSync(process.execPath, [server], { encoding: 'utf8', timeout: 30_000 });
    assert.deepEqual(JSON.parse(added), []);
  });
}
