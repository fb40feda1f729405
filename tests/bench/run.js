// `npm run bench` runs every suite. `npm run bench -- <suite> [arguments]` runs one.
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const entryOf = (suite) => new URL(`${suite}/bench.js`, import.meta.url);
const suites = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  existsSync(entryOf(name)),
);
const [wanted, ...args] = process.argv.slice(2);

if (wanted && !suites.includes(wanted)) {
  console.error(`There is no benchmark "${wanted}". Use one of: ${suites.join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const suite of wanted ? [wanted] : suites) {
  console.log(`\n== ${suite}`);
  await (await import(entryOf(suite))).run(...args);
}
