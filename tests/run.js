// `npm test` runs everything. `npm test -- <text>` runs only the test files whose path has that text.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { prepareBrowsers } from './support/browsers.js';

const filters = process.argv.slice(2);
const files = readdirSync('tests', { recursive: true })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.(test|page|component)\.js$/.test(path) && !path.includes('node_modules'))
  .filter((path) => !filters.length || filters.some((text) => path.includes(text)));
const filesOf = (kind) => files.filter((path) => path.endsWith(`.${kind}.js`));

const nodeTest = [
  'node --test --test-reporter=spec',
  // Node would leave a core idle, and so run one file at a time on two.
  `--test-concurrency=${Math.min(Math.max(availableParallelism(), 2), 6)}`,
  '--import=./tests/support/deadline.js --import=tsx',
].join(' ');

const failed = [];

function run(title, command, paths) {
  if (paths?.length === 0) return;
  console.log(`\n== ${title}`);
  const line = [command, ...(paths ?? [])].join(' ');
  if (spawnSync(line, { shell: true, stdio: 'inherit' }).status !== 0) failed.push(title);
}

function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

if (!files.length) stop(`No test file has "${filters.join('" or "')}" in its path.`);
const { hasChrome } = await prepareBrowsers().catch(({ message }) => stop(message));

if (!filters.length) {
  run('Lint', 'biome check --error-on-warnings');
  run('Types of the cores, with no DOM', 'tsc --project tsconfig.core.json');
}
run('Types and build', 'node esbuild.config.mjs');
if (!failed.length) {
  run('Node and page tests', nodeTest, [...filesOf('test'), ...(hasChrome ? filesOf('page') : [])]);
  run('Component tests', 'wtr --config .config/web-test-runner.mjs', filesOf('component'));
}
if (failed.length) stop(`Failed: ${failed.join('; ')}`);
console.log(`\nAll passed in ${Math.round(process.uptime())} s.`);
