import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { usePages } from '../support/pages.js';

const pages = usePages();

test('the start script serves a page that plays, and stops when told', async (t) => {
  const server = spawn(process.execPath, ['esbuild.config.mjs', '--serve'], {
    env: { ...process.env, PORT: '0' },
    stdio: 'pipe',
  });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, 'data');
  const game = gameIn(await pages.visit(String(line).match(/http:\S+/)[0]));
  await game.button.click();
  await game.clickAllPairs();
  assert.equal(await game.read('state'), 'cleared');
  server.kill();
  // 'close' waits for every process that holds the output, so it proves that none is left.
  await once(server, 'close');
});
