import { readdirSync } from 'node:fs';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  chromeFlags,
  findBrowser,
  findHeadlessShell,
  findWebKit,
  softwareFlags,
} from '../tests/support/browsers.js';
import { isCi } from '../tests/support/ci.js';
import { webkitLauncher } from '../tests/support/webkit-launcher.js';

const shell = findHeadlessShell();
const chrome = shell ?? (await findBrowser('chrome'));
const firefox = (isCi || !chrome) && (await findBrowser('firefox'));
const webkit = isCi && findWebKit();
const defaultViewport = { width: 1000, height: 900 };

function launcher(name, launchOptions) {
  // One page at a time, because only the front page gets keys and animation frames.
  const options = { concurrency: 1, launchOptions: { ...launchOptions, defaultViewport } };
  return Object.assign(chromeLauncher(options), { name });
}

// The inspector is large, so its own tests load it.
const bundles = readdirSync('dist').filter(
  (name) => name.endsWith('.js') && name !== 'game-inspector.js',
);

export default {
  rootDir: process.cwd(),
  hostname: '127.0.0.1',
  nodeResolve: true,
  browsers: [
    chrome &&
      launcher('Chromium', {
        executablePath: chrome,
        args: [...chromeFlags, ...softwareFlags],
        headless: shell ? 'shell' : true,
      }),
    firefox && launcher('Firefox', { browser: 'firefox', executablePath: firefox }),
    webkit && webkitLauncher(webkit, defaultViewport),
  ].filter(Boolean),
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  // Tests use the built scripts, loaded as a page loads them.
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <meta charset="utf-8">
      <title>Component tests</title>
      ${bundles.map((name) => `<script src="/dist/${name}"></script>`).join('')}
      <body><script type="module" src="${framework}"></script></body>
    </html>`,
};
