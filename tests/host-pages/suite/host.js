import assert from 'node:assert/strict';

/** Runs in the page: everything inside an element, through all its shadow roots. */
function insideOf(element) {
  const children = [...(element.shadowRoot ?? element).children];
  return children.flatMap((child) => [child, ...insideOf(child)]);
}

/** Runs in the page: a line for each thing drawn, with its size and style. */
function looksOf(element) {
  const names = `display color background-color border font letter-spacing word-spacing text-align
    text-indent text-transform text-shadow white-space writing-mode cursor fill stroke`.split(
    /\s+/,
  );
  return insideOf(element).map((node) => {
    const { width, height } = node.getBoundingClientRect();
    const style = node.ownerDocument.defaultView.getComputedStyle(node);
    // A hidden board has no container to size its font by, so that follows the window.
    const known = node.getClientRects().length ? names : names.filter((name) => name !== 'font');
    const values = known.map((name) => style.getPropertyValue(name));
    return [node.localName, Math.round(width), Math.round(height), ...values].join(' | ');
  });
}

/** What the suite's tests share. In a page, `kit` has the game's `inPage` functions and these. */
export function hostFor(game, pages, project) {
  const kit = Object.entries({ ...game.inPage, insideOf, looksOf });
  const kitScript = `{
    ${kit.map(([name, code]) => `const ${name} = ${code};`).join('\n')}
    window.kit = { ${kit.map(([name]) => name)} };
  }`;
  let plainLooks;

  const host = {
    pages,
    project,
    markup(extra) {
      const attributes = Object.entries({ ...game.attributes, ...extra });
      const text = attributes.map(([name, value]) => `${name}="${value}"`).join(' ');
      return `<${game.tag} ${text}>${game.content ?? ''}</${game.tag}>`;
    },
    publishScript: (code) => pages.site.publish(code, { extension: '.js' }),
    /** Adds `kit` to a page or frame. */
    async equip(scope) {
      await scope.evaluate(kitScript);
      return scope;
    },
    async open(body = host.markup(), options) {
      return host.equip(await pages.open(body, { scripts: [game.script], ...options }));
    },
    /** The game that `selector` finds in a page or frame. */
    find(scope, selector = game.tag) {
      const element = scope.locator(selector).first();
      const { keyboard } = element.page();
      const found = {
        element,
        // `evaluateAll` makes one round trip, where `evaluate` makes several.
        state: () => element.evaluateAll(([node]) => node.state),
        progress: () => element.evaluateAll(([node]) => kit.progress(node)),
        looks: () => element.evaluate((node) => kit.looksOf(node)),
        begin: () => game.begin?.(scope, selector),
        moveByMouse: () => game.moveByMouse(scope, selector),
        moveByKeys: () => game.moveByKeys(scope, selector, keyboard),
        /** Each kind of input makes exactly one move. */
        async assertPlaysOn() {
          const before = await found.progress();
          await found.moveByMouse();
          assert.equal(await found.progress(), before + 1, 'after a move by mouse');
          await found.moveByKeys();
          assert.equal(await found.progress(), before + 2, 'after a move by keys');
        },
        async assertPlays() {
          await found.begin();
          await found.assertPlaysOn();
        },
        /** For a game that nobody has touched. */
        async assertLooksPlain() {
          plainLooks ??= await host.find(await host.open()).looks();
          assert.notEqual(plainLooks.length, 0);
          assertSameLooks(await found.looks(), plainLooks);
        },
        /** The description's `properties` have reached the game and its screen. */
        async assertHasProperties() {
          await element.getByText(game.shownText).first().waitFor();
          assertHolds(await element.evaluate(readProperties, game.properties), game.properties);
        },
      };
      return found;
    },
  };
  return host;
}

/** Stops at the first difference, since a board has hundreds of lines. */
export function assertSameLooks(actual, wanted) {
  for (const [index, line] of wanted.entries()) assert.equal(actual[index], line);
  assert.equal(actual.length, wanted.length);
}

/** Runs in the page: the element's values for the keys of `wanted`. */
export function readProperties(element, wanted) {
  return Object.fromEntries(Object.keys(wanted).map((name) => [name, element[name]]));
}

/** An object may have more keys than are wanted, as `messages` does. */
export function assertHolds(actual, wanted, path = '') {
  if (typeof wanted !== 'object') return assert.equal(actual, wanted, `${path} is ${actual}`);
  for (const key in wanted) assertHolds(actual?.[key], wanted[key], `${path}.${key}`);
}
