import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../support/scratch.js';
import { git, projectFiles, scratchRepository } from './checkout.js';

test('a clone with core.autocrlf, as on Windows, has the same bytes in every file', (t) => {
  const files = { ...projectFiles(), 'tests/any/fixtures/mixed.csv': Buffer.from('a\r\nb\n') };
  const clone = scratchFolder(t);
  git(clone, 'clone', '--config=core.autocrlf=true', scratchRepository(t, files), '.');
  const changed = Object.keys(files).filter(
    (path) => !files[path].equals(readFileSync(join(clone, path))),
  );
  assert.deepEqual(changed, []);
});
