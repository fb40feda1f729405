import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const games = ['match', 'sudoku', 'battleship', 'world'];
const gzippedBudgets = {
  'match-game.js': 36_500,
  'match-lesson.js': 83_000,
  'match-class.js': 95_000,
  'sudoku-game.js': 37_000,
  'battleship-game.js': 39_000,
  'world-game.js': 43_000,
};

/** Every import in the source, as [file, what it imports], with paths from `src/`. */
const imports = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .flatMap((path) =>
    [...readFileSync(`src/${path}`, 'utf8').matchAll(/(?:from |import |import\()'([^']+)'/g)].map(
      ([, target]) => [
        path,
        target.startsWith('.') ? posix.join(posix.dirname(path), target) : target,
      ],
    ),
  );

function assertImports(isCovered, isAllowed) {
  const covered = imports.filter(([file]) => isCovered(file));
  assert.notEqual(covered.length, 0);
  assert.deepEqual(
    covered.filter(([file, target]) => !isAllowed(target, file.split('/')[0])),
    [],
  );
}

test('a core imports only itself, the deck, the race, results, common/ and three libraries', () => {
  // A lesson is built on the activities' seam, and a class on the lesson and the catalog.
  const builtOn = {
    lesson: 'activities/activity',
    class: 'lesson/core/|activities/',
    teams: 'lesson/core/|activities/',
  };
  assertImports(
    (file) => /^(\w+\/core|common|race)\/|^(deck|results)\/[\w-]+\.ts$/.test(file),
    (target, own) =>
      new RegExp(
        `^(${builtOn[own] ?? `${own}/core/`}|${own}/core/|common/|race/|results/[\\w-]+\\.js$|deck/[\\w-]+\\.js$|(xstate|valibot|ts-fsrs)$)`,
      ).test(target) && !/\bview/.test(target.replace(`${own}/core/view`, '')),
  );
});

test("the deck, the race and the lesson's and the class's cores import no game", () => {
  assertImports(
    (file) => /^(deck|race|(lesson|class)\/core)\//.test(file),
    (target) => !games.includes(target.split('/')[0]),
  );
});

test('games and what they share never import another game', () => {
  assertImports(
    (file) => [...games, 'dom', 'online', 'common', 'inspector'].includes(file.split('/')[0]),
    (target, own) => games.every((game) => game === own || !target.startsWith(`${game}/`)),
  );
});

for (const [name, budget] of Object.entries(gzippedBudgets)) {
  test(`dist/${name} is at most ${budget} bytes gzipped`, (t) => {
    const size = gzipSync(readFileSync(`dist/${name}`)).length;
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= budget, `${size} bytes`);
  });
}

/** Those that import none of the others are taken away, until only circles could be left. */
function circlesIn(edges) {
  let left = edges;
  for (let count = Infinity; left.length < count; ) {
    const importers = new Set(left.map(([from]) => from));
    count = left.length;
    left = left.filter(([, to]) => importers.has(to));
  }
  return [...new Set(left.map(String))];
}

test('no files import each other in a circle, even for types', () => {
  assert.deepEqual(
    circlesIn(imports.map(([file, target]) => [file, target.replace(/\.js$/, '.ts')])),
    [],
  );
});

test('no folders import each other in a circle', () => {
  const folders = imports.map((paths) => paths.map((path) => path.split('/')[0]));
  assert.deepEqual(circlesIn(folders.filter(([from, to]) => from !== to)), []);
});

test('every machine is written with setup(), and none casts its event', () => {
  const machines = [...new Set(imports.map(([file]) => file))]
    .map((file) => [file, readFileSync(`src/${file}`, 'utf8')])
    .filter(([, code]) => code.includes('createMachine('));
  assert.notEqual(machines.length, 0);
  for (const [file, code] of machines)
    assert.doesNotMatch(code, /[^.]createMachine\(|\bevent as /, file);
});

test('the lock file names no registry', () => {
  assert.doesNotMatch(readFileSync('package-lock.json', 'utf8'), /"resolved":/);
});

test('the extras reach the game only through its public API, its save format and the race rules', () => {
  assertImports(
    (file) => file.startsWith('match/extras/'),
    (target) =>
      /^xstate$|^(common|deck|dom|online|race|match\/extras)\/|^match\/(index|core\/(save|board-race))\.js$/.test(
        target,
      ),
  );
});

test('the readers import nothing from Node or the page', () => {
  assertImports(
    (file) => file.startsWith('deck/read/'),
    (target) =>
      /^(common|deck)\/|^(entities|fflate|htmlparser2|iconv-lite|jschardet|marked|numfmt|papaparse)\b/.test(
        target,
      ),
  );
});

test('the server imports cores, never elements', () => {
  assertImports(
    (file) => file.startsWith('server/'),
    (target) =>
      !/^(dom|online|inspector|site)\/|\/(elements|extras)\/|^activities\/.*view|^\w+\/(index|register)\.js$/.test(
        target,
      ),
  );
});

test("the world's view reaches its model only through the controller", () => {
  assertImports(
    (file) => file.startsWith('world/elements/view/'),
    (target) => /^(common|dom|world\/elements\/view)\/|^world\/core\/controller\.js$/.test(target),
  );
});

test('every animation goes through the one function that keeps it', () => {
  const callers = readdirSync('src', { recursive: true }).filter(
    (path) => path.endsWith('.ts') && readFileSync(`src/${path}`, 'utf8').includes('.animate('),
  );
  assert.deepEqual(
    callers.map((path) => path.replaceAll('\\', '/')),
    ['dom/animation.ts'],
  );
});
