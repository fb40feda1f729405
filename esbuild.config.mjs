// Builds dist/. `--scripts` builds only what a page loads; `--serve` does that and serves the site.
import { execFileSync } from 'node:child_process';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { compress } from './.config/compress.mjs';
import { inlineCss } from './.config/inline-css.mjs';
import { trimStately } from './.config/trim-stately.mjs';
import { trimXstate } from './.config/trim-xstate.mjs';

const languages = ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh'];

/** Classic scripts, because module scripts don't load from `file:` pages. */
const scripts = {
  'match-game': 'src/match/register.ts',
  'match-extras': 'src/match/extras/register.ts',
  'sudoku-game': 'src/sudoku/register.ts',
  'game-inspector': 'src/inspector/register.ts',
  'site/index': 'src/site/index.ts',
  'site/builder': 'src/site/builder/index.ts',
  ...Object.fromEntries(
    languages.map((code) => [`lang/${code}`, `src/match/languages/${code}.ts`]),
  ),
};

const modules = [
  'src/match/index.ts',
  'src/match/core/index.ts',
  'src/match/extras/index.ts',
  'src/sudoku/index.ts',
  'src/sudoku/core/index.ts',
  'src/inspector/index.ts',
  'src/frameworks/react.ts',
  'src/frameworks/vue.ts',
];

/** Libraries whose code is inside the built files, so their licences ship with them. */
const bundledLibraries = [
  'xstate',
  'elkjs',
  '@statelyai/inspect',
  'fast-safe-stringify',
  'safe-stable-stringify',
];

const shared = {
  bundle: true,
  target: 'es2022',
  plugins: [inlineCss, trimStately],
  logLevel: 'warning',
};

const scriptOptions = {
  ...shared,
  entryPoints: scripts,
  outdir: 'dist',
  format: 'iife',
  minify: true,
  // XState's private members, less those that the inspector's script reads across bundles.
  mangleProps: /^_[a-z]/,
  // `_version` is a field of Stately's messages.
  reserveProps: /^_(parent|nodes|transitions|version)$/,
  write: false,
  plugins: [...shared.plugins, trimXstate, compress],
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

const require = createRequire(import.meta.url);

function runTool(packageName, bin, ...args) {
  const root = require.resolve.paths(packageName)[0];
  const manifest = join(root, packageName, 'package.json');
  const script = join(dirname(manifest), require(manifest).bin[bin]);
  execFileSync(process.execPath, [script, ...args], { stdio: 'inherit' });
}

async function writeNotices() {
  const notices = await Promise.all(
    bundledLibraries.map(async (name) => {
      const folder = join('node_modules', name);
      const file = (await readdir(folder)).find((file) => file.startsWith('LICENSE'));
      const licence = await readFile(join(folder, file), 'utf8');
      // The Eclipse licence asks us to say where the source is.
      const { version, repository } = JSON.parse(await readFile(join(folder, 'package.json')));
      return `== ${name} ${version} ==\nSource: ${repository.url ?? repository}\n\n${licence.trim()}\n`;
    }),
  );
  await writeFile('dist/NOTICES.txt', notices.join('\n'));
}

async function buildPackage() {
  await rm('dist', { recursive: true, force: true });
  await Promise.all([esbuild.build(scriptOptions), esbuild.build(moduleOptions)]);
  await writeNotices();
  runTool('typescript', 'tsc');
  runTool(
    '@custom-elements-manifest/analyzer',
    'cem',
    ...['analyze', '--quiet', '--config', '.config/custom-elements-manifest.mjs'],
  );
}

async function serve() {
  const context = await esbuild.context(scriptOptions);
  await context.rebuild();
  await writeNotices();
  const wanted = process.env.PORT ? Number(process.env.PORT) : undefined;
  const { port } = await context.serve({ servedir: '.', host: '127.0.0.1', port: wanted });
  // esbuild serves from a child process, which would outlive a signal to this one.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => context.dispose());
  const url = `http://localhost:${port}/`;
  console.log(`match-game is at ${url}`);
  if (process.stdout.isTTY) {
    const { default: open } = await import('open');
    await open(url).catch(() => console.log('Open that address in a browser.'));
  }
}

if (process.argv.includes('--serve')) await serve();
else if (process.argv.includes('--scripts')) await esbuild.build(scriptOptions).then(writeNotices);
else await buildPackage();
