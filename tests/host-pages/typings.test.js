import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { recipeFiles } from './docs.js';
import { useProject } from './project.js';

const project = useProject();
const consumer = (name) => readFileSync(new URL(`consumers/${name}`, import.meta.url), 'utf8');

const react = /node_modules\/@types\/react\//;
const vue = /node_modules\/vue\//;

test('React code and the recipe compile against exact types, without Vue', () => {
  const read = project.compile({
    'react.tsx': consumer('react.tsx'),
    'Game.tsx': recipeFiles['Game.tsx'],
  });
  assert.match(read, react);
  assert.doesNotMatch(read, vue);
});

test('Vue code compiles against exact types, without React', () => {
  const read = project.compile({ 'vue.ts': consumer('vue.ts') });
  assert.match(read, vue);
  assert.doesNotMatch(read, react);
});

test('a project with no framework reads the types of neither', () => {
  const read = project.compile({ 'plain.ts': "import 'match-game';" });
  assert.match(read, /match-game\/dist\/types\//);
  assert.doesNotMatch(read, react);
  assert.doesNotMatch(read, vue);
});
