// WebKit for web-test-runner. The runner's own WebDriver launcher can't hold a key down, and
// brings WebdriverIO, which doesn't support most releases of Node 20.
import { openWebKit } from './webkit-driver.js';

/** WebDriver's characters for the keys that type none. */
const namedKeys = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

function keyboardOf(send) {
  const act = (...actions) => send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  const down = (key) => ({ type: 'keyDown', value: namedKeys[key] ?? key });
  const up = (key) => ({ ...down(key), type: 'keyUp' });
  return {
    down: (key) => act(down(key)),
    up: (key) => act(up(key)),
    press: (key) => act(down(key), up(key)),
    type: (text) => act(...[...text].flatMap((key) => [down(key), up(key)])),
  };
}

function mouseOf(send) {
  const act = (...actions) =>
    send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const move = (x, y) => ({ type: 'pointerMove', duration: 0, x, y });
  const down = ({ button = 'left' }) => {
    // It would stay down through every later test.
    if (button !== 'left') throw new Error(`WebKit's driver can't release the ${button} button.`);
    return { type: 'pointerDown', button: 0 };
  };
  const up = (options) => ({ ...down(options), type: 'pointerUp' });
  return {
    move: (x, y) => act(move(x, y)),
    down: (options) => act(down(options)),
    up: (options) => act(up(options)),
    click: (x, y, options) => act(move(x, y), down(options), up(options)),
    reset: () => send('/actions', undefined, 'DELETE'),
  };
}

export function webkitLauncher(programs, viewport) {
  let opened;
  let activeId;
  const send = async (...command) => {
    opened ??= openWebKit(programs, viewport);
    return (await opened)(...command);
  };
  return {
    name: 'WebKit',
    // `sendKeys` and `sendMouse` then use the page below as they do Chromium's and Firefox's.
    type: 'puppeteer',
    getPage: () => ({ keyboard: keyboardOf(send), mouse: mouseOf(send) }),
    concurrency: 1,
    async startSession(id, url) {
      activeId = id;
      await send('/url', { url });
    },
    async stopSession() {
      await send('/url', { url: 'about:blank' });
      activeId = undefined;
      return {};
    },
    isActive: (id) => id === activeId,
    getBrowserUrl: () => send('/url', undefined, 'GET'),
    stop: async () => (await opened)?.quit(),
  };
}
