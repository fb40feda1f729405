// surface.json records every public name. Pages and programs rely on them for good, so a line may be
// added to it but never changed or removed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import WebSocket from 'ws';
import { useProject } from '../host-pages/project.js';
import { serve } from '../server/harness.js';
import { projectRoot, usePages } from '../support/pages.js';
import { elementsIn, typeExportsOf } from './read-surface.js';

const recorded = JSON.parse(readFileSync(new URL('surface.json', import.meta.url)));
const pages = usePages();
const project = useProject();
const read = (path) => readFileSync(join(projectRoot, path), 'utf8');
const words = (text) => text.split(' ').filter(Boolean);
const line = (names) => [...names].sort().join(' ');

async function upgradeStatus(url) {
  const socket = new WebSocket(url).on('open', () => socket.close());
  return (await once(socket, 'upgrade'))[0].statusCode;
}

test('the scripts register the recorded tags, with their attributes, members, texts and styling hooks', async () => {
  assert.deepEqual(await elementsIn(pages, Object.keys(recorded.scripts)), {
    scripts: recorded.scripts,
    elements: recorded.elements,
  });
  const languages = readdirSync(join(projectRoot, 'dist/lang'));
  // A new language is one new file, so it needn't be recorded too.
  assert.deepEqual(
    words(recorded.languages).filter((name) => !languages.includes(name)),
    [],
  );
});

test('each entry exports the recorded values and types', async () => {
  const { exports, bin } = JSON.parse(read('package.json'));
  const entries = {};
  const offered = Object.entries(exports).filter(([, target]) => target !== null);
  for (const [entry, { types, default: code }] of offered) {
    entries[entry] = code
      ? {
          values: line(Object.keys(await import(new URL(`../../${code}`, import.meta.url)))),
          types: line(typeExportsOf(read(types))),
        }
      : 'files';
  }
  assert.deepEqual(entries, recorded.entries);
  assert.equal(line(Object.keys(bin)), recorded.command.name);
  const { createController } = await import('../../dist/esm/world/core/index.js');
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(createController({ seed: 1 })));
  assert.equal(line(methods.filter((name) => name !== 'constructor')), recorded.worldController);
});

// Each game's code fires its events through these types, so a name can't change in one alone.
test('the events have the recorded names and details', () => {
  const imports = Object.keys(recorded.entries).filter((entry) => /^\.(\/\w+)?$/.test(entry));
  const events = Object.entries(recorded.events);
  const source = `
    ${imports.map((entry) => `import 'match-game${entry.slice(1)}';`).join('\n')}
    type Events = GlobalEventHandlersEventMap;
    type Ours = Extract<keyof Events, \`\${'match' | 'lesson' | 'class' | 'sudoku' | 'battleship' | 'world' | 'inspector'}-\${string}\`>;
    export const events: { [Name in Ours]: Events[Name]['detail'] extends object ? Record<keyof Events[Name]['detail'], 1> : unknown } = {
      ${events.map(([name, keys]) => `'${name}': { ${words(keys).map((key) => `${key}: 1`)} }`).join(',\n')}
    };`;
  assert.match(project.compile({ 'events.ts': source }), /events\.ts/);
});

test('each recorded error code is still in the file that reports it', () => {
  for (const [file, codes] of Object.entries(recorded.errorCodes)) {
    const code = read(`dist/${file}`);
    assert.deepEqual(
      words(codes).filter((name) => !code.includes(`"${name}"`)),
      [],
      file,
    );
  }
});

test('the command takes the recorded flags and variables', () => {
  const cli = join(projectRoot, 'dist/server/cli.js');
  const run = (...args) => spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8' });
  const { stdout: packHelp } = run('pack', '--help');
  assert.equal(line(packHelp.match(/(?<=^ {2})--[\w-]+/gm)), recorded.command.packFlags);
  const { stdout: help } = run('serve', '--help');
  assert.equal(line(help.match(/(?<=^ {2})--[\w-]+/gm)), recorded.command.flags);
  assert.equal(line(help.match(/\w+(?==\d)/g)), recorded.command.limits);
  const everyFlag = words(recorded.command.flags).map((flag) =>
    help.includes(`${flag} <`) ? `${flag}=1` : flag,
  );
  assert.equal(run('serve', ...everyFlag).status, 0);

  const complaintAbout = (env) =>
    spawnSync(process.execPath, [cli, 'serve'], { env, encoding: 'utf8', timeout: 20_000 }).stderr;
  assert.match(complaintAbout({ PORT: 'http' }), /"http" is not a number/);
  const database = join(project.root, 'package.json');
  assert.match(complaintAbout({ PORT: '0', MATCH_GAME_DATABASE: database }), /not a database/);
});

test('the server answers on the recorded routes', async (t) => {
  const { url } = await serve(t);
  const statuses = {};
  for (const route of Object.keys(recorded.routes)) {
    const [method, path] = words(route);
    statuses[route] =
      path === '/ws'
        ? await upgradeStatus(new URL(path, url))
        : (await fetch(new URL(path, url), { method })).status;
  }
  assert.deepEqual(statuses, recorded.routes);
});

test('the docs name every recorded tag, attribute, member, part, event, export, flag and route', () => {
  const docs = readdirSync(join(projectRoot, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => read(`docs/${name}`))
    .join();
  const code = docs
    .replace(/```\w+/g, '')
    .replaceAll('```', '')
    .match(/`[^`]+`/g)
    .join(' ');
  const names = [
    ...Object.entries(recorded.elements).flatMap(([tag, { attributes, members, parts }]) => [
      tag,
      ...words(`${attributes} ${parts}`),
      // A property that mirrors an attribute is documented by the attribute.
      ...words(members.replace(/[()=]/g, '')).filter(
        (name) => !words(attributes.replaceAll('-', '')).includes(name.toLowerCase()),
      ),
    ]),
    ...Object.keys(recorded.events),
    ...words([recorded.worldController, ...Object.values(recorded.errorCodes)].join(' ')),
    ...Object.values(recorded.entries).flatMap(({ values = '', types = '' }) =>
      words(`${values} ${types}`),
    ),
    ...words(recorded.command.packFlags),
    ...words(`${recorded.command.flags} ${recorded.command.limits}`),
    ...Object.keys(recorded.routes).filter((route) => /api|health/.test(route)),
  ];
  const isNamed = (name) => new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(code);
  assert.deepEqual(
    names.filter((name) => !isNamed(name)),
    [],
  );
});
