// Starts WebKitGTK through Debian's WebKitWebDriver, on a screen of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const HOST = '127.0.0.1';
/** For the browser's own toolbar. */
const SCREEN_MARGIN = 200;

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const children = [];

function start(program, args, options) {
  const child = spawn(program, args, options);
  children.push(child);
  process.once('exit', () => child.kill());
  return child;
}

/** Resolves with the display's name. Xvfb picks a free one, and prints it once it is ready. */
async function startScreen(program, { width, height }) {
  const size = `${width + SCREEN_MARGIN}x${height + SCREEN_MARGIN}x24`;
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', size];
  const { stdout } = start(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  for await (const number of stdout.iterator({ destroyOnReturn: false }))
    return `:${String(number).trim()}`;
  throw new Error(`${program} did not start.`);
}

/** Resolves with the driver's address, once it answers. */
async function startDriver(program, display) {
  const port = await freePort();
  const address = `http://${HOST}:${port}`;
  const env = {
    ...process.env,
    DISPLAY: display,
    GDK_BACKEND: 'x11',
    // Xvfb has no GPU, and Mesa's stand-in for one now and then crashes a page that paints.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  const driver = start(program, [`--port=${port}`], { env, stdio: 'ignore' });
  while (!(await fetch(`${address}/status`).catch(() => false))) {
    if (driver.exitCode !== null || driver.signalCode) throw new Error(`${program} did not start.`);
    await sleep(100);
  }
  return address;
}

async function call(url, body, method = 'POST') {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** Opens a window, and resolves with a function that sends it WebDriver commands. */
export async function openWebKit({ driver, screen }, { width, height }) {
  const address = await startDriver(driver, await startScreen(screen, { width, height }));
  const { sessionId } = await call(`${address}/session`, { capabilities: {} });
  const send = (path, body, method) => call(`${address}/session/${sessionId}${path}`, body, method);
  const toolbar = await send('/execute/sync', {
    script: 'return outerHeight - innerHeight',
    args: [],
  });
  await send('/window/rect', { x: 0, y: 0, width, height: height + toolbar });
  // They would keep a test's process alive.
  send.quit = async () => {
    await send('', undefined, 'DELETE');
    for (const child of children) child.kill();
  };
  return send;
}
