// Loaded before each test file, to end one that hangs. From Node 24, `--test-timeout` fails a test
// but leaves its process running, and no timer on the main thread fires during an endless loop.
import { Worker } from 'node:worker_threads';

const seconds = Number(process.env.TEST_FILE_SECONDS) || 300;
const message = `${process.argv[1]} timed out after ${seconds} s.\n`;

// Playwright takes any gentler signal as a request to close its browser, and the process lives on.
const watch = `setTimeout(() => {
  require('node:fs').writeSync(2, ${JSON.stringify(message)});
  process.kill(process.pid, 'SIGKILL');
}, ${seconds * 1000});`;

// Not in the runner's own process, which lasts for all the files.
if (process.env.NODE_TEST_CONTEXT) new Worker(watch, { eval: true, execArgv: [] }).unref();
