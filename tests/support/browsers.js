import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isCi } from './ci.js';

const cacheDir = fileURLToPath(new URL('../../.cache/browsers', import.meta.url));
const programFolders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

const kinds = {
  chrome: {
    variable: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    macApps: [
      'Google Chrome.app/Contents/MacOS/Google Chrome',
      'Chromium.app/Contents/MacOS/Chromium',
    ],
    windowsPath: 'Google/Chrome/Application/chrome.exe',
    debianPackage: 'chromium',
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    macApps: ['Firefox.app/Contents/MacOS/firefox'],
    windowsPath: 'Mozilla Firefox/firefox.exe',
    debianPackage: 'firefox-esr',
  },
};

/** Debian's package and command for Chromium without the browser's own windows and services. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const WEBKIT_PACKAGES = 'webkit2gtk-driver xvfb';

const placesOf = (command, env) =>
  (env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
// Slow to load, and seldom needed.
const loadDownloader = () => import('@puppeteer/browsers');
const aptCommand = (debianPackage) => `apt-get update && apt-get install -y ${debianPackage}`;

const canUseApt = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** Does nothing except as root on Debian. */
function installByApt(debianPackage) {
  if (!canUseApt()) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(aptCommand(debianPackage), { shell: true, stdio: 'inherit', env });
}

/** The path of an installed browser of this kind, or `undefined`. */
export async function findBrowser(kind, env = process.env) {
  const { variable, commands, macApps, windowsPath } = kinds[kind];
  if (env[variable]) {
    if (existsSync(env[variable])) return env[variable];
    throw new Error(`${variable} is "${env[variable]}", but there is no such file.`);
  }
  const onPath = commands.flatMap((command) => placesOf(command, env));
  const inApplications = macApps.map((app) => join('/Applications', app));
  const inPrograms = programFolders.flatMap((name) =>
    env[name] ? join(env[name], windowsPath) : [],
  );
  const installed = [...onPath, ...inApplications, ...inPrograms].find(existsSync);
  if (installed) return installed;
  return (await (await loadDownloader()).getInstalledBrowsers({ cacheDir }))
    .filter(({ browser }) => browser === kind)
    .map(({ executablePath }) => executablePath)
    .find(existsSync);
}

/** The headless shell, unless `CHROME_PATH` asks for a browser. A page costs it a third as much. */
export function findHeadlessShell(env = process.env) {
  return env.CHROME_PATH ? undefined : placesOf(HEADLESS_SHELL, env).find(existsSync);
}

/** Installs the headless shell where apt can. The tests pass without it, so it never throws. */
function getHeadlessShell() {
  if (!process.env.CHROME_PATH && !findHeadlessShell()) installByApt(HEADLESS_SHELL);
}

/** The paths of WebKitGTK's driver and of the X server that it draws on, or `undefined`. */
export function findWebKit(env = process.env) {
  const [driver, screen] = ['WebKitWebDriver', 'Xvfb'].map((command) =>
    placesOf(command, env).find(existsSync),
  );
  return driver && screen ? { driver, screen } : undefined;
}

/** Installs WebKit where apt can, and elsewhere says that it is skipped. */
function getWebKit() {
  if (!findWebKit()) installByApt(WEBKIT_PACKAGES);
  if (findWebKit()) return;
  const advice = `On Debian, run: sudo sh -c '${aptCommand(WEBKIT_PACKAGES)}'`;
  if (canUseApt()) throw new Error(`Could not install WebKit. ${advice}`);
  console.log(`Skipping the tests in WebKit: they need WebKitWebDriver and Xvfb. ${advice}`);
}

/** Installs a browser and returns its path, or throws with the command to run by hand. */
async function getBrowser(kind) {
  const { variable, debianPackage } = kinds[kind];
  console.log(`No ${kind} was found. Getting one…`);
  installByApt(debianPackage);
  const installed = await findBrowser(kind);
  if (installed) return installed;
  const downloads = await loadDownloader();
  try {
    const buildId = await downloads.resolveBuildId(
      kind,
      downloads.detectBrowserPlatform(),
      'stable',
    );
    return (await downloads.install({ browser: kind, buildId, cacheDir })).executablePath;
  } catch (error) {
    throw new Error(
      `Could not get ${kind} (${error.message}). Run one of these, then try again:\n` +
        `  npx @puppeteer/browsers install ${kind}@stable --path .cache/browsers\n` +
        `  sudo sh -c '${aptCommand(debianPackage)}'\n` +
        `Or set ${variable} to a browser that you have.`,
    );
  }
}

/** Any one browser is enough on a developer's machine. CI needs both, and adds WebKit. */
export async function prepareBrowsers() {
  const findChrome = async () => findHeadlessShell() ?? (await findBrowser('chrome'));
  const firefox = await findBrowser('firefox');
  const needsChrome = (isCi || !firefox) && !(await findChrome());
  if (needsChrome) await getBrowser('chrome');
  if (needsChrome || isCi) getHeadlessShell();
  if (isCi && !firefox) await getBrowser('firefox');
  if (isCi) getWebKit();
  const chrome = await findChrome();
  if (chrome) console.log(`Using ${chrome}.`);
  else console.log('Skipping the page tests: they need Chrome or Chromium, and none was found.');
  return { hasChrome: Boolean(chrome) };
}

export const chromeFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** For tests only: draws on the processor directly, which is cheaper than emulating a GPU there. */
export const softwareFlags = ['--disable-gpu', '--disable-software-rasterizer'];
