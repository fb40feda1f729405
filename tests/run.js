// `npm test` runs everything. `npm test -- <text>` runs only the test files whose path has that text.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { findBrowser, getBrowser } from './support/browsers.js';

const filters = process.argv.slice(2);

function filesEndingIn(suffix) {
  return readdirSync('tests', { recursive: true })
    .map((path) => `tests/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(suffix) && !path.includes('node_modules'))
    .filter((path) => !filters.length || filters.some((text) => path.includes(text)))
    .sort();
}

function run(title, command) {
  console.log(`\n== ${title}`);
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) throw new Error(`${title} failed.`);
}

function runFiles(title, command, files) {
  if (files.length) run(title, `${command} ${files.join(' ')}`);
}

/** Any one browser is enough on a developer's machine. CI needs both. */
async function prepareBrowsers() {
  let chrome = await findBrowser('chrome');
  let firefox = await findBrowser('firefox');
  if (process.env.CI || !firefox) chrome ??= await getBrowser('chrome');
  if (process.env.CI) firefox ??= await getBrowser('firefox');
  if (chrome) process.env.CHROME_PATH = chrome;
  else console.log('Skipping the page tests: they need Chrome or Chromium, and none was found.');
  if (firefox) process.env.FIREFOX_PATH = firefox;
  else console.log('Skipping the component tests in Firefox: it was not found.');
  return { hasChrome: Boolean(chrome) };
}

try {
  const { hasChrome } = await prepareBrowsers();
  if (!filters.length) {
    run('Lint', 'biome check --error-on-warnings');
    run('Types of the cores, with no DOM', 'tsc --project tsconfig.core.json');
  }
  run('Types and build', 'node esbuild.config.mjs');
  const nodeTest =
    'node --import tsx --test --test-reporter=spec --test-concurrency=2 --test-timeout=600000';
  runFiles('Unit tests', nodeTest, filesEndingIn('.test.js'));
  const componentTest = 'web-test-runner --config .config/web-test-runner.mjs';
  runFiles('Component tests', componentTest, filesEndingIn('.component.js'));
  if (hasChrome) runFiles('Page tests', nodeTest, filesEndingIn('.page.js'));
} catch (error) {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
