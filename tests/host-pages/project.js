import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { projectRoot } from '../support/pages.js';

/**
 * Gives a test file a user's project with the built package installed. It is inside the checkout,
 * so that it also finds React, Vue and the test tools.
 */
export function useProject() {
  const cache = join(projectRoot, '.cache');
  mkdirSync(cache, { recursive: true });
  const root = mkdtempSync(join(cache, 'host-'));
  const project = {
    root,
    write(name, text) {
      writeFileSync(join(root, name), text);
      return join(root, name);
    },
    /** A classic script, built as a user's bundler would build it for development. */
    async bundle(contents, options) {
      const { outputFiles } = await esbuild.build({
        stdin: { contents, resolveDir: root, loader: 'jsx' },
        bundle: true,
        write: false,
        jsx: 'automatic',
        tsconfigRaw: {},
        define: {
          __VUE_OPTIONS_API__: 'true',
          __VUE_PROD_DEVTOOLS__: 'false',
          __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
        },
        ...options,
      });
      return outputFiles[0].text;
    },
    /** Compiles the sources strictly, and returns the paths of all that the compiler read. */
    compile(sources) {
      for (const [name, text] of Object.entries(sources)) project.write(name, text);
      const compilerOptions = {
        strict: true,
        noEmit: true,
        listFiles: true,
        module: 'preserve',
        jsx: 'react-jsx',
        types: [],
      };
      project.write(
        'tsconfig.json',
        JSON.stringify({ compilerOptions, files: Object.keys(sources) }),
      );
      const tsc = `"${join(projectRoot, 'node_modules/.bin/tsc')}"`;
      const { status, stdout } = spawnSync(tsc, { cwd: root, shell: true, encoding: 'utf8' });
      assert.equal(status, 0, stdout.replace(/^\/.*\n/gm, ''));
      return stdout;
    },
    /** Runs a module here in Node, where there is no DOM, and returns its default export. */
    async runOnServer(name, contents, options) {
      const forNode = { platform: 'node', format: 'esm', packages: 'external', ...options };
      const path = project.write(name, await project.bundle(contents, forNode));
      return (await import(pathToFileURL(path))).default;
    },
  };
  before(() => {
    project.write('package.json', '{ "private": true, "type": "module" }');
    for (const name of ['package.json', 'dist']) {
      cpSync(join(projectRoot, name), join(root, 'node_modules/match-game', name), {
        recursive: true,
      });
    }
  });
  after(() => rmSync(root, { recursive: true }));
  return project;
}

/** React and Vue report a mistake or a hydration mismatch only on the console. */
export async function complaintsIn(page) {
  return (await page.consoleMessages())
    .filter((message) => ['warning', 'error'].includes(message.type()))
    .filter((message) => !message.location().url.endsWith('/favicon.ico'))
    .map((message) => message.text());
}
