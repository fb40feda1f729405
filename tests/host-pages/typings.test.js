import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectRoot } from '../support/pages.js';
import { recipeFiles } from './docs.js';
import { useProject } from './project.js';

const project = useProject();
const consumer = (name) => readFileSync(new URL(`consumers/${name}`, import.meta.url), 'utf8');

/** Compiles the sources in a strict project, and returns the paths of all that it read. */
function compile(sources) {
  for (const [name, text] of Object.entries(sources)) project.write(name, text);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    listFiles: true,
    module: 'preserve',
    jsx: 'react-jsx',
    types: [],
  };
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, files: Object.keys(sources) }));
  const tsc = `"${join(projectRoot, 'node_modules/.bin/tsc')}"`;
  const { status, stdout } = spawnSync(tsc, { cwd: project.root, shell: true, encoding: 'utf8' });
  assert.equal(status, 0, stdout.replace(/^\/.*\n/gm, ''));
  return stdout;
}

const react = /node_modules\/@types\/react\//;
const vue = /node_modules\/vue\//;

test('React code and the recipe compile against exact types, without Vue', () => {
  const read = compile({ 'react.tsx': consumer('react.tsx'), 'Game.tsx': recipeFiles['Game.tsx'] });
  assert.match(read, react);
  assert.doesNotMatch(read, vue);
});

test('Vue code compiles against exact types, without React', () => {
  const read = compile({ 'vue.ts': consumer('vue.ts') });
  assert.match(read, vue);
  assert.doesNotMatch(read, react);
});

test('a project with no framework reads the types of neither', () => {
  const read = compile({ 'plain.ts': "import 'match-game';" });
  assert.match(read, /match-game\/dist\/types\//);
  assert.doesNotMatch(read, react);
  assert.doesNotMatch(read, vue);
});
