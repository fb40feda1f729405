import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { range } from '../../src/common/numbers.ts';
import { codeFor, pets } from '../results/samples.js';

// A copy, from which no database driver can be found.
const root = mkdtempSync(join(tmpdir(), 'match-pack-'));
after(() => rmSync(root, { recursive: true }));
for (const path of ['package.json', 'dist/server/cli.js', 'dist/lesson-runtime.json'])
  cpSync(path, join(root, path));

/** An empty folder to run the command in. */
function folderWith(files = {}) {
  const cwd = mkdtempSync(join(root, 'work-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const run = (...args) =>
    spawnSync(process.execPath, [join(root, 'dist/server/cli.js'), ...args], {
      cwd,
      encoding: 'utf8',
    });
  return {
    run,
    pack: (...args) => run('pack', ...args),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    names: () => readdirSync(cwd).sort(),
  };
}

test('each form holds the deck with its settings, and is read again whole', () => {
  const { pack, read } = folderWith({ 'a.csv': 'English,German\n</script>,groß' });
  const settings = ['--title', 'Größen', '--variant', 'Memory', '--round-size', '4'];
  const path = ['--activities', 'Meet, match,type', '--direction', 'both'];
  for (const out of ['a.json', 'a.html', 'a.ZIP']) {
    const { stdout, stderr } = pack('a.csv', '--out', out, ...settings, ...path);
    assert.equal(stdout, `Wrote 1 pair to ${out}.\n`);
    assert.match(stderr, /taken to be comma.*line 1, “English,German”: it is the header/s);
    assert.equal(pack(out, '--out', `${out}.json`).status, 0);
    assert.deepEqual(JSON.parse(read(`${out}.json`)), {
      version: 2,
      title: 'Größen',
      activities: ['meet', 'match', 'type'],
      direction: 'both',
      variant: 'memory',
      roundSize: 4,
      pairs: [
        [
          { text: '</script>', lang: 'en' },
          { text: 'groß', lang: 'de' },
        ],
      ],
    });
  }
});

test('a refusal leaves an older file alone, and the flag that it names settles it', () => {
  const { pack, read } = folderWith({ 'a.txt': 'dog\nHund', 'a.json': 'older' });
  const { status, stderr } = pack('a.txt', '--out', 'a.json');
  assert.deepEqual([status, read('a.json')], [1, 'older']);
  pack('a.txt', '--out', 'a.json', ...stderr.match(/--separator \w+/)[0].split(' '));
  assert.deepEqual(JSON.parse(read('a.json')).pairs, [['dog', 'Hund']]);
});

test('an unclear list is shown in each of its readings, with their flags', () => {
  const { pack } = folderWith({ 'a.txt': 'go,went,gone\nsee,saw,seen' });
  assert.match(
    pack('a.txt', '--out', 'a.json').stderr,
    /--columns 1,2\n +“go” and “went”.*--columns 1,3\n +“go” and “gone”.*--columns 2,3/s,
  );
});

test('a long list names its sections, and one of them is packed by its range', () => {
  const unit = (name) =>
    `# ${name}\n${range(300)
      .map((at) => `${name} ${at} - x${at}\n`)
      .join('')}`;
  const { pack, read } = folderWith({ 'a.txt': `${unit('Fruit')}\n${unit('Trees')}` });
  const { stderr } = pack('a.txt', '--out', 'a.json');
  pack('a.txt', '--out', 'a.json', ...stderr.match(/(--range \S+) is “Trees”/)[1].split(' '));
  const { pairs } = JSON.parse(read('a.json'));
  assert.deepEqual([pairs.length, pairs[0]], [300, ['Trees 0', 'x0']]);
});

test('the flags overrule the reading', () => {
  const { pack, read } = folderWith({
    'a.txt': Buffer.from('front\tback\nsnake\tw\xb9\xbf', 'latin1'),
  });
  const flags = ['--separator', '\\t', '--no-header', '--columns', '2,1', '--encoding', 'cp1250'];
  pack('a.txt', '--out', 'a.json', ...flags);
  assert.deepEqual(JSON.parse(read('a.json')).pairs, [
    ['back', 'front'],
    ['wąż', 'snake'],
  ]);
});

test('a bad flag or file is named, and nothing is written', () => {
  const { pack, names } = folderWith({ 'a.csv': 'a,b', 'empty.csv': '' });
  const faults = [
    ['a.csv', /--out must/],
    ['a.csv --out a.pdf', /\.json, \.html or \.zip/],
    ['--out a.json', /Name one list/],
    ['b.csv --out a.json', /Can't read b.csv: there is no such file/],
    ['empty.csv --out a.json', /is empty/],
    ['a.json --out ./a.json', /must not be the file that is read/],
    ['a.csv --out no/a.json', /Can't write no\/a.json/],
    ['a.csv --out a.json --columns 1', /--columns "1"/],
    ['a.csv --out a.json --columns 1,3', /line 1.*only one side.*--columns/],
    ['a.csv --out a.json --range 2-1', /--range "2-1"/],
    ['a.csv --out a.json --range 5-9', /pairs from 1 to 1/],
    ['a.csv --out a.json --header --no-header', /not both/],
    ['a.csv --out a.json --variant snap', /--variant "snap"/],
    ['a.csv --out a.json --round-size 19', /--round-size "19"/],
  ];
  for (const [args, message] of faults) {
    const { status, stderr } = pack(...args.split(' '));
    assert.match(stderr, message);
    assert.deepEqual([status, names()], [1, ['a.csv', 'empty.csv']]);
  }
});

test('the help names every command, and so does a wrong one', () => {
  const { run } = folderWith();
  assert.match(
    run('--help').stdout,
    /match-game pack.*--out.*match-game report.*match-game serve.*--port/s,
  );
  const { status, stderr } = run('peck');
  assert.deepEqual([status, /"pack", "report" and "serve"/.test(stderr)], [1, true]);
});

test('report counts the sound codes, and names the others by their line', () => {
  const chat = `hi\n${codeFor('\u001b[2JAnn', { missed: { 2: 1 } })}\n${codeFor('Eve').slice(0, -1)}\n${codeFor('Max', { deckId: 'farm' })}`;
  const { run, pack, read } = folderWith({
    'pets.json': JSON.stringify(pets),
    'chat.txt': chat,
    'mail.txt': codeFor('Ben'),
  });
  pack('pets.json', '--hand-in', '--out', 'pets.html');
  const { status, stderr } = run(
    'report',
    'pets.html',
    'chat.txt',
    'mail.txt',
    '--out',
    'out.json',
  );
  const { pupils, pairs } = JSON.parse(read('out.json'));
  assert.match(read('pets.html'), /"handIn": true/);
  assert.match(
    stderr,
    /chat.txt, line 3: a code is damaged.*\nchat.txt, line 4: the code of Max is of another deck, with the id farm/,
  );
  assert.deepEqual(
    [
      status,
      pupils.map(({ name, score }) => `${name} ${score}`),
      pairs.map(({ missedBy }) => missedBy),
    ],
    [0, ['[2JAnn 75', 'Ben 100'], [0, 1, 0, 0]],
  );
});

test('report names the forms that it can write', () => {
  const { run } = folderWith({ 'pets.json': JSON.stringify(pets), 'chat.txt': codeFor('Ann') });
  assert.match(
    run('report', 'pets.json', 'chat.txt', '--out', 'out.pdf').stderr,
    /\.csv or \.json/,
  );
});
