// `npm test` runs everything. `npm test -- <text>` runs only the test files whose path has that text.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { prepareBrowsers } from './support/browsers.js';

const filters = process.argv.slice(2);
const files = readdirSync('tests', { recursive: true })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.(test|page|component)\.js$/.test(path) && !path.includes('node_modules'))
  .filter((path) => !filters.length || filters.some((text) => path.includes(text)));

/** With no files there is no command, since a runner would then look for its own. */
function withFiles(command, pattern) {
  const paths = files.filter((path) => pattern.test(path));
  return paths.length > 0 && `${command} ${paths.join(' ')}`;
}

const nodeTest = [
  'node --test --test-reporter=spec',
  // Node would leave a core idle, and so run one file at a time on two.
  `--test-concurrency=${Math.min(Math.max(availableParallelism(), 2), 6)}`,
  '--import=./tests/support/deadline.js --import=tsx',
].join(' ');

/** Runs commands side by side. The first prints as it goes, and the others after it. */
async function run(commands) {
  const failed = [];
  const steps = Object.entries(commands).filter(([, command]) => command);
  const started = steps.map(([title, command], index) => {
    if (!index) console.log(`\n== ${title}`);
    const child = spawn(command, { shell: true, stdio: index ? 'pipe' : 'inherit' });
    const held = [];
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (data) => held.push(data));
    return { title, held, closed: once(child, 'close') };
  });
  for (const [index, { title, held, closed }] of started.entries()) {
    const [status] = await closed;
    if (index) console.log(`\n== ${title}\n${Buffer.concat(held)}`);
    if (status !== 0) failed.push(title);
  }
  if (failed.length) stop(`Failed: ${failed.join('; ')}`);
}

function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

if (!files.length) stop(`No test file has "${filters.join('" or "')}" in its path.`);
const { hasChrome } = await prepareBrowsers().catch(({ message }) => stop(message));

await run({
  'Types and build': 'node esbuild.config.mjs',
  Lint: !filters.length && 'biome check --error-on-warnings',
  'Types of the cores, with no DOM': !filters.length && 'tsc --project tsconfig.core.json',
});
await run({
  'Node and page tests': withFiles(nodeTest, hasChrome ? /\.(test|page)\.js$/ : /\.test\.js$/),
  'Component tests': withFiles('wtr --config .config/web-test-runner.mjs', /\.component\.js$/),
});
console.log(`\nAll passed in ${Math.round(process.uptime())} s.`);
