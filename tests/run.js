// `npm test` runs everything. `npm test -- <text>` runs only the test files whose path has that text.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import {
  findBrowser,
  findHeadlessShell,
  getBrowser,
  getHeadlessShell,
} from './support/browsers.js';

const filters = process.argv.slice(2);

/** A browser or a server under load is several processes, so one job keeps a core busy. */
const JOBS_AT_ONCE = Math.min(Math.max(availableParallelism(), 2), 6);
const JOB_TIMEOUT_MS = 600_000;
/** These start first, in this order, so that no long job is left to run alone at the end. */
const longJobs = [
  /host-pages\/.*-game\.page/,
  /^Component/,
  /durability/,
  /\.page\.js$/,
  /server|site/,
];

function filesEndingIn(suffix) {
  return readdirSync('tests', { recursive: true })
    .map((path) => `tests/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(suffix) && !path.includes('node_modules'))
    .filter((path) => !filters.length || filters.some((text) => path.includes(text)))
    .sort();
}

/** Whether a file, or one that it imports, names a source in TypeScript. Its loader is slow to start. */
function needsTypeScript(file) {
  const files = new Set([file]);
  for (const path of files) {
    if (path.endsWith('.ts') || !existsSync(path)) return true;
    for (const [, name] of readFileSync(path, 'utf8').matchAll(/(?:from|import)[ (]'(\.[^']+)'/g))
      files.add(join(dirname(path), name));
  }
  return false;
}

const secondsSince = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

/** Resolves with whether the job passed. Its output is held back, so that jobs don't interleave. */
function run({ title, command, args }) {
  const start = performance.now();
  const child = spawn(command, args ?? [], {
    shell: !args,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: JOB_TIMEOUT_MS,
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  // Playwright takes the first signal as a request to close its browser, and the process lives on.
  const lastResort = setTimeout(() => child.kill('SIGKILL'), JOB_TIMEOUT_MS + 10_000);
  return new Promise((resolve) => {
    child.on('close', (status) => {
      clearTimeout(lastResort);
      const hasPassed = status === 0 && !child.killed;
      const verdict = child.killed ? 'timed out' : hasPassed ? 'passed' : 'failed';
      console.log(`\n== ${title}: ${verdict} in ${secondsSince(start)}`);
      process.stdout.write(Buffer.concat(output));
      resolve(hasPassed);
    });
  });
}

/** Runs every job, a few at a time, and then throws if any failed. */
async function runAll(title, jobs) {
  console.log(`\n==== ${title}`);
  const start = performance.now();
  const waiting = [...jobs];
  const failed = [];
  const work = async () => {
    for (let job = waiting.shift(); job; job = waiting.shift()) {
      if (!(await run(job))) failed.push(job.title);
    }
  };
  await Promise.all(Array.from({ length: JOBS_AT_ONCE }, work));
  const count = `${jobs.length - failed.length} of ${jobs.length}`;
  console.log(`\n==== ${title}: ${count} passed in ${secondsSince(start)}`);
  if (failed.length) throw new Error(`Failed:\n  ${failed.join('\n  ')}`);
}

/** Any one browser is enough on a developer's machine. CI needs both. */
async function prepareBrowsers() {
  let chrome = await findBrowser('chrome');
  let firefox = await findBrowser('firefox');
  if (process.env.CI || !firefox) chrome ??= await getBrowser('chrome');
  if (process.env.CI) {
    firefox ??= await getBrowser('firefox');
    getHeadlessShell();
  }
  chrome = findHeadlessShell() ?? chrome;
  if (chrome) console.log(`Using ${chrome}.`);
  else console.log('Skipping the page tests: they need Chrome or Chromium, and none was found.');
  if (!firefox) console.log('Skipping the component tests in Firefox: it was not found.');
  return { hasChrome: Boolean(chrome) };
}

function checkJobs() {
  const build = { title: 'Types and build', command: 'node esbuild.config.mjs' };
  if (filters.length) return [build];
  return [
    build,
    { title: 'Lint', command: 'biome check --error-on-warnings' },
    { title: 'Types of the cores, with no DOM', command: 'tsc --project tsconfig.core.json' },
  ];
}

function testJobs({ hasChrome }) {
  const files = [...filesEndingIn('.test.js'), ...(hasChrome ? filesEndingIn('.page.js') : [])];
  // Not through `node --test`, which keeps to alphabetical order and adds a process.
  const jobs = files.map((file) => ({
    title: file,
    command: process.execPath,
    args: [...(needsTypeScript(file) ? ['--import', 'tsx'] : []), '--test-reporter=spec', file],
  }));
  const components = filesEndingIn('.component.js').join(' ');
  if (components) {
    const command = `web-test-runner --config .config/web-test-runner.mjs ${components}`;
    jobs.push({ title: 'Component tests', command });
  }
  const rankOf = ({ title }) => [...longJobs, /./].findIndex((pattern) => pattern.test(title));
  return jobs.sort((a, b) => rankOf(a) - rankOf(b));
}

try {
  const browsers = await prepareBrowsers();
  await runAll('Checks and build', checkJobs());
  await runAll('Tests', testJobs(browsers));
} catch (error) {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
