import assert from 'node:assert/strict';

/** Runs in the page: `onEvent` hears every event that a game fires, whatever its name. */
function hearEverything(element, prefix) {
  window.heard = [];
  const listener = (event) => {
    heard.push([event.type, structuredClone(event.detail)]);
    window.onEvent?.(event, element);
  };
  element.dispatchEvent = (event) => {
    if (event.type.startsWith(`${prefix}-`)) element.addEventListener(event.type, listener);
    return EventTarget.prototype.dispatchEvent.call(element, event);
  };
}

export function testListeners(game, host, test) {
  const stateChange = `${game.prefix}-state-change`;

  async function openHearing(onEvent = () => {}) {
    const page = await host.open();
    const found = host.find(page);
    await found.element.evaluate(hearEverything, game.prefix);
    await page.evaluate(`window.moveEvent = '${game.moveEvent}'; window.onEvent = ${onEvent}; 0`);
    const heard = () => page.evaluate(() => window.heard);
    return { page, found, heard, types: async () => (await heard()).map(([type]) => type) };
  }

  /** The events of two moves, on a page that does nothing unusual. */
  let usual;
  async function usualTypes() {
    if (!usual) {
      const { found, types } = await openHearing();
      await found.assertPlays();
      usual = await types();
    }
    assert.equal(usual.filter((type) => type === game.moveEvent).length, 2);
    return usual;
  }

  /** Each change of state starts where the last one ended, and the last is the present. */
  async function assertStatesInOrder({ found, heard }) {
    const changes = (await heard()).filter(([type]) => type === stateChange);
    const states = changes.map(([, { state }]) => state);
    const previous = changes.map(([, detail]) => detail.previous);
    if (changes.length) assert.deepEqual([...previous.slice(1), await found.state()], states);
  }

  test('a listener that throws every time loses no move and no event', async () => {
    const { page, found, types } = await openHearing(() => {
      throw new Error('From the page');
    });
    await found.assertPlays();
    await page.evaluate(() => delete window.onEvent);
    const fired = await types();
    assert.deepEqual(fired, await usualTypes());
    assert.deepEqual(host.pages.errors.splice(0), Array(fired.length).fill('From the page'));
  });

  test("a listener that wrecks each event's detail doesn't reach the game", async () => {
    const { found, types } = await openHearing(({ detail }) => {
      const wreck = (data) => {
        for (const key of Object.keys(data ?? {})) {
          if (typeof data[key] === 'object') wreck(data[key]);
          data[key] = null;
        }
      };
      wreck(detail);
    });
    await found.assertPlays();
    assert.deepEqual(await types(), await usualTypes());
  });

  test('a move made inside an event counts at once, and its events wait their turn', async () => {
    const { page, found, types } = await openHearing(({ type }, element) => {
      if (type !== moveEvent || window.seen) return;
      window.seen = [kit.progress(element)];
      const count = heard.length;
      kit.move(element);
      seen.push(kit.progress(element), heard.length - count);
    });
    await found.begin();
    await found.moveByMouse();
    assert.deepEqual(await page.evaluate(() => seen), [1, 2, 0]);
    assert.deepEqual(await types(), await usualTypes());
    await found.assertPlaysOn();
  });

  const interruptions = {
    resets: (element) => kit.reset(element),
    'removes and puts back': (element) => document.body.append(element),
    ...(game.pauses && { pauses: (element) => element.pause() }),
    ...(game.saves && { 'saves and restores': (element) => element.restore(element.save()) }),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    test(`a listener that ${name} the game, in any event of a move, leaves it sound`, async () => {
      const opened = await openHearing();
      const { page, found } = opened;
      await page.evaluate(`window.interrupt = ${interrupt}; 0`);
      const interrupted = await found.element.evaluate(async (element) => {
        for (let position = 0; ; position++) {
          let count = 0;
          window.onEvent = () => count++ === position && interrupt(element);
          await kit.move(element);
          window.onEvent = null;
          kit.reset(element);
          if (count <= position) return position;
        }
      });
      assert.notEqual(interrupted, 0);
      await assertStatesInOrder(opened);
      assert.equal(await found.progress(), 0);
      await found.assertPlays();
    });
  }

  test('a listener can remove the game in the middle of a click', async () => {
    const { page, found } = await openHearing(({ type }, element) => {
      if (type !== moveEvent) return;
      window.removed = element;
      element.remove();
    });
    await found.begin();
    await found.moveByMouse();
    await page.evaluate(() => {
      window.onEvent = null;
      document.body.append(removed);
    });
    assert.equal(await found.progress(), 1);
    if (game.pauses) assert.equal(await page.evaluate(() => removed.resume()), true);
    await found.assertPlaysOn();
  });
}
