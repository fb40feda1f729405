// The quick tests give our `prepare` script a tiny project, whose build needs one package.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { scratchFolder } from '../support/scratch.js';
import { projectFiles, scratchRepository } from './checkout.js';

const ours = projectFiles();
const { scripts, bin } = JSON.parse(ours['package.json']);
const tool = { name: 'tool', version: '1.0.0' };
const tiny = { name: 'match-game', version: '1.0.0', devDependencies: { tool: tool.version } };
const tinyProject = {
  ...Object.fromEntries(Object.entries(ours).filter(([path]) => path.startsWith('.config/'))),
  'package.json': JSON.stringify({ ...tiny, bin, files: ['dist'], scripts }),
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: { '': tiny, 'node_modules/tool': { version: tool.version, dev: true } },
  }),
  'esbuild.config.mjs': `
    import { mkdirSync, writeFileSync } from 'node:fs';
    import 'tool';
    mkdirSync('dist/server', { recursive: true });
    writeFileSync('dist/server/cli.js', '#!/usr/bin/env node\\nconsole.log("It runs.")');`,
};

async function run(command, cwd, env) {
  return (await promisify(exec)(command, { cwd, env: { ...process.env, ...env } })).stdout;
}

/** Serves `tool` on loopback, as a registry and as the proxy in front of it. */
async function startRegistry(t) {
  const folder = scratchFolder(t, { 'package.json': JSON.stringify(tool), 'index.js': '' });
  const tarball = readFileSync(join(folder, (await run('npm pack --silent', folder)).trim()));
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    if (!/\/tool(\.tgz)?$/.test(url)) response.statusCode = 404;
    const versions = { [tool.version]: { ...tool, dist: { tarball: `${origin}/tool.tgz` } } };
    response.end(url.endsWith('.tgz') ? tarball : JSON.stringify({ name: tool.name, versions }));
  }).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const cache = scratchFolder(t);
  const env = {
    npm_config_registry: origin,
    npm_config_proxy: origin,
    npm_config_https_proxy: origin,
    npm_config_noproxy: 'none.invalid',
    npm_config_cache: cache,
  };
  return { origin, requests, cache, env };
}

/** Returns the quoted path of the installed command. */
async function installGlobally(t, files, env) {
  const url = `git+${pathToFileURL(scratchRepository(t, files))}`;
  const prefix = scratchFolder(t);
  await run(`npm install --global --prefix "${prefix}" "${url}"`, prefix, env);
  const isWindows = process.platform === 'win32';
  const installed = join(prefix, isWindows ? '' : 'lib', 'node_modules/match-game');
  assert.ok(lstatSync(installed).isDirectory(), 'it is only a link to a temporary clone');
  return `"${join(prefix, isWindows ? '' : 'bin', 'match-game')}"`;
}

async function filesOfDryPack(t, files, env) {
  const report = JSON.parse(await run('npm pack --dry-run --json', scratchFolder(t, files), env));
  return Object.values(report)[0].files.map(({ path }) => path);
}

test('a fresh clone of a tiny project', async (t) => {
  const registry = await startRegistry(t);

  await t.test(
    "installs through the user's registry, proxy and cache, whatever else is set",
    async (t) => {
      const elsewhere = scratchFolder(t);
      const clone = scratchFolder(t, tinyProject);
      await run(scripts.prepare, clone, {
        ...registry.env,
        npm_config_global: 'true',
        NPM_CONFIG_DRY_RUN: 'true',
        npm_config_prefix: elsewhere,
        npm_config_omit: 'dev',
        npm_config_workspaces: 'true',
        npm_config_workspace: 'other',
        npm_config_package_lock_only: 'true',
      });
      assert.ok(existsSync(join(clone, bin['match-game'])));
      assert.deepEqual(readdirSync(elsewhere), []);
      // Only a proxy is asked for a whole URL.
      assert.ok(registry.requests.includes(`${registry.origin}/tool.tgz`), `${registry.requests}`);
      assert.ok(readdirSync(registry.cache).includes('_cacache'));
    },
  );

  await t.test("installs whatever the user's .npmrc leaves out or sends elsewhere", async (t) => {
    const npmrc = 'global=true\nlocation=global\ndry-run=true\nomit=dev\nworkspaces=true';
    const clone = scratchFolder(t, { ...tinyProject, npmrc });
    const env = { ...registry.env, npm_config_userconfig: join(clone, 'npmrc') };
    await run(scripts.prepare, clone, env);
    assert.ok(existsSync(join(clone, bin['match-game'])));
  });

  await t.test('packs in a dry run, and prints only the report', async (t) => {
    assert.ok((await filesOfDryPack(t, tinyProject, registry.env)).includes(bin['match-game']));
  });

  await t.test('installs globally from git, and its command runs', async (t) => {
    const command = await installGlobally(t, tinyProject, registry.env);
    assert.equal((await run(command)).trim(), 'It runs.');
  });
});

test('this project installs globally from git, and its command runs', async (t) => {
  const command = await installGlobally(t, ours, { npm_config_prefer_offline: 'true' });
  assert.match(await run(`${command} serve --help`), /--port.*--database/s);
});
