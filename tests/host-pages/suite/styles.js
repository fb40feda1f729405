import assert from 'node:assert/strict';
import { assertAccessible } from '../../support/pages.js';
import { assertSameLooks } from './host.js';

const hostileSheets = {
  'a reset of everything': 'body * { all: unset !important; }',
  'inherited text styles': `html { font-size: 3px; }
    body * {
      color: lime !important; font: italic 900 40px/4 cursive !important; letter-spacing: 9px !important;
      word-spacing: 2em; text-align: right; text-indent: 5em; text-transform: uppercase;
      text-shadow: 2px 2px red; white-space: pre; cursor: wait; fill: red; stroke: red;
    }`,
  'rules for the names that it uses inside': `
    div, p, span, button, svg, [role], [part], .card { display: none !important; }`,
  'a parent that shrinks to fit':
    'main { display: flex; flex-direction: column; align-items: center; }',
  'vertical text': 'main { writing-mode: vertical-rl; }',
};

/** Runs in the page: what sticks out of the game's parent, and whether the page scrolls sideways. */
function overflowOf(element, panned) {
  const { left, right } = element.parentNode.getBoundingClientRect();
  const { scrollWidth, clientWidth } = document.documentElement;
  const outside = kit.insideOf(element).filter((node) => {
    const box = node.getBoundingClientRect();
    if (panned && node.matches(panned)) return false;
    return box.width > 1 && (box.left < left - 0.5 || box.right > right + 0.5);
  });
  return { outside: outside.map((node) => node.localName), scrolls: scrollWidth > clientWidth };
}

export function testStyles(game, host, test) {
  const openWith = (css, options) =>
    host.open(host.markup(), { head: `<style>${css}</style>`, ...options });

  for (const [name, css] of Object.entries(hostileSheets)) {
    test(`it looks the same and plays under ${name}`, async () => {
      const found = host.find(await openWith(css));
      await found.assertLooksPlain();
      await found.assertPlays();
    });
  }

  test("it doesn't take on custom properties that share its private names", async () => {
    const children = Object.keys(game.children ?? {}).map((tag) => `<${tag}></${tag}>`);
    const page = await host.open(host.markup() + children.join(''));
    const looks = () => page.evaluate(() => kit.looksOf(document.querySelector('main')));
    const before = await looks();
    await host.find(page).element.evaluate((element) => {
      const rules = [element, ...kit.insideOf(element)]
        .flatMap(({ shadowRoot }) => [...(shadowRoot?.adoptedStyleSheets ?? [])])
        .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
      for (const name of new Set(rules.join().match(/--_[\w-]+/g))) {
        document.body.style.setProperty(name, 'none');
      }
    });
    assertSameLooks(await looks(), before);
  });

  // A decoration is drawn through descendants without showing in their computed styles.
  test("a parent's underline is not drawn through it", async () => {
    const page = await host.open();
    const picture = () => host.find(page).element.screenshot();
    const before = await picture();
    await page.addStyleTag({ content: 'main { text-decoration: underline; }' });
    assert.ok(before.equals(await picture()));
  });

  test("its styles don't reach the page", async () => {
    const page = await host.open(`<p class="card"><button>Ours</button></p>${host.markup()}`, {
      scripts: [],
    });
    const picture = () => page.locator('main > p').screenshot();
    const before = await picture();
    await page.addScriptTag({ url: game.script });
    assert.ok(before.equals(await picture()));
  });

  test('`hidden` hides it', async () => {
    const page = await host.open();
    const { element } = host.find(page);
    assert.equal(await element.isVisible(), true);
    await element.evaluate((node) => node.toggleAttribute('hidden'));
    assert.equal(await element.isVisible(), false);
  });

  test('in a right-to-left page the arrow keys go the way that they point', async () => {
    const page = await host.open();
    await page.evaluate(() => document.documentElement.setAttribute('dir', 'rtl'));
    const found = host.find(page);
    await found.begin();
    await found.element.locator(game.cells).nth(2).focus();
    const focusedX = async () => (await page.locator(`${game.cells}:focus`).boundingBox()).x;
    const start = await focusedX();
    await page.keyboard.press('ArrowRight');
    assert.ok((await focusedX()) > start);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await focusedX(), start);
    await found.assertPlaysOn();
    await assertAccessible(page);
  });

  test('in a right-to-left page an English sentence still ends on the right', async () => {
    const page = await host.open(`<div dir="rtl">${host.markup()}</div>`);
    const backwards = await host.find(page).element.evaluate((element) => {
      const leftOf = (text, index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      };
      return kit
        .insideOf(element)
        .flatMap(({ childNodes }) => [...childNodes])
        .filter(({ data }) => /\w[.!?]$/.test(data ?? ''))
        .filter((text) => leftOf(text, text.length - 1) < leftOf(text, text.length - 2))
        .map(({ data }) => data);
    });
    assert.deepEqual(backwards, []);
  });

  const tightPlaces = {
    // A browser zooms by halving the viewport and doubling the pixels.
    '200% browser zoom': ['', { viewport: { width: 500, height: 400 }, deviceScaleFactor: 2 }],
    '200% CSS zoom': ['html { zoom: 2; }'],
    'a 280 px column': ['main { width: 280px; }'],
    'a 280 px flex row': ['main { display: flex; width: 280px; }'],
    'a 280 px grid': ['main { display: grid; width: 280px; }'],
    'a 280 px right-to-left screen': [
      'html { direction: rtl; }',
      { viewport: { width: 280, height: 650 } },
    ],
  };
  for (const [name, [css, options]] of Object.entries(tightPlaces)) {
    test(`it fits and plays in ${name}`, async () => {
      const found = host.find(await openWith(css, options));
      assert.deepEqual(await found.element.evaluate(overflowOf, game.panned), {
        outside: [],
        scrolls: false,
      });
      // Some games have no cells until they have begun.
      await found.begin();
      assert.deepEqual(await found.element.evaluate(overflowOf, game.panned), {
        outside: [],
        scrolls: false,
      });
      const { width, height } = await found.element.locator(game.cells).first().boundingBox();
      assert.ok(Math.min(width, height) >= 24, `A cell is ${width} by ${height} px.`);
      await found.assertPlaysOn();
    });
  }
}
