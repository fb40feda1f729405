import { expect, fixture, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { click, press } from '../support/input.js';
import '/dist/game-inspector.js';

/** The element's shadow root, and the keys that get past it. */
async function mount(markup) {
  const page = await fixture(`<div>${markup}<match-game id="game"></match-game></div>`);
  const heard = new Set();
  for (const type of ['keydown', 'keypress', 'keyup'])
    page.addEventListener(type, ({ key }) => heard.add(key));
  const root = page.firstChild.shadowRoot;
  const find = async (selector) => {
    await waitUntil(() => root.querySelector(selector)?.checkVisibility(), selector);
    return root.querySelector(selector);
  };
  return { heard, find };
}

describe('a page that listens for keys', () => {
  it("hears nothing of a name typed in the race's field, but hears Escape", async () => {
    const { heard, find } = await mount('<match-race for="game"></match-race>');
    const field = await find('[part="name"]');
    await click(field);
    await sendKeys({ type: 'team one' });
    await press('ArrowLeft', 'Backspace', 'Escape');
    expect([field.value, ...heard]).to.eql(['team oe', 'Escape']);
  });

  it("hears nothing of the arrows in the inspector's list, but hears Escape", async () => {
    const { heard, find } = await mount('<game-inspector for="game"></game-inspector>');
    (await find('[role="listbox"]')).focus();
    await press('ArrowUp', 'End', 'Escape');
    expect([...heard]).to.eql(['Escape']);
  });

  it("hears nothing of the world's key for a turn, even while it is held", async () => {
    const { heard, find } = await mount('<world-game seed="2018"></world-game>');
    (await find('[aria-selected]')).focus();
    for (const action of ['down', 'down', 'up']) await sendKeys({ [action]: 'n' });
    expect([...heard]).to.eql([]);
  });
});
