import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { noticesFor } from '../../.config/notices.mjs';
import { scratchFolder } from '../support/scratch.js';

const namesIn = (notices) => notices.match(/(?<=^== )\S+(?= \S+ ==$)/gm);

function library(folder, manifest, code) {
  return {
    [`node_modules/${folder}/package.json`]: JSON.stringify({ version: '1.0.0', ...manifest }),
    [`node_modules/${folder}/index.js`]: code,
  };
}

async function metafileOf(t, files) {
  const entryPoints = [join(scratchFolder(t, files), 'main.js')];
  return (await build({ entryPoints, bundle: true, write: false, metafile: true })).metafile;
}

test('the shipped notices name every package that the readable outputs say they contain', () => {
  const contained = ['dist/server', 'dist/esm']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((path) => path.endsWith('.js'))
    .flatMap((path) => [
      ...readFileSync(path, 'utf8').matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm),
    ])
    .map(([, name]) => name);
  for (const name of ['hono', 'elkjs']) assert.ok(contained.includes(name), name);
  const notices = readFileSync('dist/NOTICES.txt', 'utf8');
  const listed = namesIn(notices);
  assert.deepEqual([...new Set(contained.filter((name) => !listed.includes(name)))], []);
  assert.ok(notices.includes(readFileSync('node_modules/xstate/LICENSE', 'utf8').trim()));
});

test("a library's own dependency is listed, once, and a package that adds no bytes is not", async (t) => {
  const metafile = await metafileOf(t, {
    'main.js': "import '@scope/outer'; import 'unused';",
    ...library('@scope/outer', { name: '@scope/outer', license: 'ISC' }, "import 'inner'; a();"),
    ...library('@scope/outer/node_modules/inner', { name: 'inner' }, 'b();'),
    'node_modules/@scope/outer/node_modules/inner/licence.md': 'Terms of inner',
    ...library('unused', { name: 'unused', license: 'MIT' }, 'export const c = 1;'),
  });
  const notices = noticesFor([metafile, metafile]);
  assert.deepEqual(namesIn(notices), ['@scope/outer', 'inner']);
  assert.match(notices, /Licence: ISC.*Terms of inner/s);
});

test('a bundled package with no licence stops the build', async (t) => {
  const metafile = await metafileOf(t, {
    'main.js': "import 'bare';",
    ...library('bare', { name: 'bare' }, 'a();'),
  });
  assert.throws(() => noticesFor([metafile]), /bare is bundled, but states no licence/);
});
