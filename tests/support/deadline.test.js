import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { scratchFolder } from './scratch.js';

const hangs = {
  'waits.mjs': 'new Promise(() => setInterval(() => {}, 1000))',
  'blocks.mjs': 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)',
  'lingers.mjs': 'void setInterval(() => {}, 1000)',
};

test('a test file that waits, blocks or lingers for ever fails by name', (t) => {
  const files = Object.entries(hangs).map(([name, code]) => [
    name,
    `import { test } from 'node:test'; test('hangs', () => ${code});`,
  ]);
  const deadline = new URL('deadline.js', import.meta.url);
  // With this variable, the inner runner would take itself for a test file.
  const { NODE_TEST_CONTEXT, ...env } = process.env;
  const { status, stdout } = spawnSync(
    process.execPath,
    [`--import=${deadline}`, '--test', '--test-concurrency=3', ...Object.keys(hangs)],
    {
      cwd: scratchFolder(t, Object.fromEntries(files)),
      env: { ...env, TEST_FILE_SECONDS: '0.5' },
      encoding: 'utf8',
      timeout: 60_000,
    },
  );
  assert.equal(status, 1);
  for (const name of Object.keys(hangs)) assert.ok(stdout.includes(`${name} timed out`), stdout);
});
