// Builds dist/. `--scripts` builds only what runs: the pages' scripts and the server.
// `--site` does that, and then gathers the static site in _site/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { compress } from './.config/compress.mjs';
import { writeEditorPages } from './.config/editor-pages.mjs';
import { inlineCss } from './.config/inline-css.mjs';
import { languageScripts, languages } from './.config/language-scripts.mjs';
import { writeLessonRuntime } from './.config/lesson-runtime.mjs';
import { noticesFor } from './.config/notices.mjs';
import { sitePages } from './.config/site-pages.mjs';
import { writeStaticSite } from './.config/static-site.mjs';

/** Classic scripts, because module scripts don't load from `file:` pages. */
const scripts = {
  'match-game': 'src/match/register.ts',
  'match-extras': 'src/match/extras/register.ts',
  'match-lesson': 'src/lesson/register.ts',
  'match-class': 'src/class/register.ts',
  'sudoku-game': 'src/sudoku/register.ts',
  'battleship-game': 'src/battleship/register.ts',
  'world-game': 'src/world/register.ts',
  'game-inspector': 'src/inspector/register.ts',
  'site/play': 'src/site/play/index.ts',
  'site/lesson': 'src/site/lesson/index.ts',
  'site/lessons': 'src/site/lessons/index.ts',
  'site/lesson-worker': 'src/site/lessons/worker.ts',
  'site/class': 'src/site/class/index.ts',
  'site/lesson-page': 'src/teams/lesson-page.ts',
  'site/scorm': 'src/lesson/scorm/index.ts',
  'site/sudoku': 'src/site/sudoku.ts',
  'site/battleship': 'src/site/battleship.ts',
  'site/developers': 'src/site/developers/index.ts',
  'site/static': 'src/site/static/index.ts',
  'site/editor': 'src/editor/index.ts',
  ...Object.fromEntries(languages.map((code) => [`lang/${code}`, `src/languages/${code}.json`])),
};

const modules = [
  'src/match/index.ts',
  'src/match/core/index.ts',
  'src/match/extras/index.ts',
  'src/lesson/index.ts',
  'src/class/index.ts',
  'src/sudoku/index.ts',
  'src/sudoku/core/index.ts',
  'src/battleship/index.ts',
  'src/battleship/core/index.ts',
  'src/world/index.ts',
  'src/world/core/index.ts',
  'src/inspector/index.ts',
  'src/frameworks/react.ts',
  'src/frameworks/vue.ts',
];

const shared = {
  bundle: true,
  target: 'es2022',
  plugins: [inlineCss],
  metafile: true,
  logLevel: 'warning',
};

const scriptOptions = {
  ...shared,
  entryPoints: scripts,
  outdir: 'dist',
  format: 'iife',
  minify: true,
  write: false,
  define: { LANGUAGE_FILES: JSON.stringify(languages) },
  plugins: [...shared.plugins, languageScripts, compress],
};

const siteOptions = {
  ...shared,
  entryPoints: {
    site: 'src/site/styles/site.css',
    editor: 'src/editor/styles/editor.css',
    icon: 'src/site/icon.svg',
    'icon-512': 'src/site/icon-512.png',
    lessons: 'src/site/lessons/lessons.webmanifest',
  },
  outdir: 'dist/site',
  loader: { '.svg': 'copy', '.png': 'copy', '.webmanifest': 'copy' },
  target: ['safari16.4', 'chrome118'],
  minify: true,
  plugins: [sitePages],
};

const moduleOptions = {
  ...shared,
  entryPoints: modules,
  outdir: 'dist/esm',
  outbase: 'src',
  format: 'esm',
  splitting: true,
  external: ['xstate'],
};

/** One file, so that installing the package brings in none of the server's libraries. */
const serverOptions = {
  ...shared,
  entryPoints: { cli: 'src/cli/main.ts' },
  outdir: 'dist/server',
  platform: 'node',
  format: 'esm',
  external: ['libsql', 'pg', 'bufferutil', 'utf-8-validate'],
  // ws is CommonJS, and needs a `require` for Node's own modules.
  banner: {
    js: `#!/usr/bin/env node\nconst require = (await import('node:module')).createRequire(import.meta.url);`,
  },
};

const require = createRequire(import.meta.url);

async function runTool(packageName, bin, ...args) {
  const root = require.resolve.paths(packageName)[0];
  const manifest = join(root, packageName, 'package.json');
  const script = join(dirname(manifest), require(manifest).bin[bin]);
  const tool = spawn(process.execPath, [script, ...args], { stdio: 'inherit' });
  const [status] = await once(tool, 'exit');
  if (status !== 0) throw new Error(`${bin} failed.`);
}

async function bundle(...optionSets) {
  const results = await Promise.all(optionSets.map((options) => esbuild.build(options)));
  const { metafile } = results[optionSets.indexOf(scriptOptions)];
  await writeLessonRuntime(metafile, languages);
  await writeEditorPages(metafile);
  await copyFile('src/match/theme.css', 'dist/match-theme.css');
  await writeFile('dist/NOTICES.txt', noticesFor(results.map(({ metafile }) => metafile)));
}

async function buildPackage() {
  await rm('dist', { recursive: true, force: true });
  await Promise.all([
    bundle(scriptOptions, siteOptions, serverOptions, moduleOptions),
    runTool('typescript', 'tsc'),
    runTool(
      '@custom-elements-manifest/analyzer',
      'cem',
      ...['analyze', '--quiet', '--config', '.config/custom-elements-manifest.mjs'],
    ),
  ]);
}

const isSite = process.argv.includes('--site');
await (isSite || process.argv.includes('--scripts')
  ? bundle(scriptOptions, siteOptions, serverOptions)
  : buildPackage());
if (isSite) {
  await writeStaticSite('_site');
  console.log('The static site is in _site/.');
}
