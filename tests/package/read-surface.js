// Reads the public names from the built package, as a page or a compiler meets them.

/** Every element, with settings that bring out all of its parts. */
const markup = `
  <match-game id="game" seed="2018" variant="connect" rows="2" columns="2"></match-game>
  <match-board></match-board><match-tile face="0"></match-tile><match-timer></match-timer>
  <match-stats for="game"></match-stats><match-share for="game"></match-share>
  <match-race for="game"></match-race><match-sound for="game"></match-sound>
  <match-xapi for="game"></match-xapi><game-inspector for="game"></game-inspector>
  <sudoku-game seed="2018"></sudoku-game><sudoku-board></sudoku-board>
  <battleship-game></battleship-game><world-game seed="2018"></world-game>
  <match-lesson></match-lesson><match-class></match-class>`;

/** Runs in the page: notes in `tags` which script registers each tag. */
function watchRegistry() {
  const define = customElements.define.bind(customElements);
  window.tags = {};
  customElements.define = (tag, element) => {
    tags[tag] = document.currentScript.src.split('/').pop();
    define(tag, element);
  };
}

/** Runs in the page. A method ends in `()` and a writable property in `=`. */
function describeElements() {
  const line = (names) => [...new Set(names)].sort().join(' ');
  const rootsOf = ({ shadowRoot: root }) =>
    root ? [root, ...[...root.querySelectorAll('*')].flatMap(rootsOf)] : [];
  const membersOf = (prototype) =>
    prototype === HTMLElement.prototype
      ? []
      : Object.entries(Object.getOwnPropertyDescriptors(prototype))
          .filter(([name]) => !/^constructor$|Callback$/.test(name))
          .map(([name, { value, set }]) => name + (value ? '()' : set ? '=' : ''))
          .concat(membersOf(Object.getPrototypeOf(prototype)));
  const scripts = {};
  const elements = {};
  for (const [tag, script] of Object.entries(tags).sort()) {
    const element = document.querySelector(tag);
    const parts = [...element.shadowRoot.querySelectorAll('[part], [exportparts]')].flatMap(
      (node) => [...node.part, ...(node.getAttribute('exportparts')?.split(',') ?? [])],
    );
    const styles = rootsOf(element).flatMap((root) => [
      ...root.adoptedStyleSheets.flatMap(({ cssRules }) =>
        [...cssRules].map(({ cssText }) => cssText),
      ),
    ]);
    scripts[script] = `${scripts[script] ?? ''} ${tag}`.trim();
    elements[tag] = {
      attributes: line(element.constructor.observedAttributes ?? []),
      members: line([
        ...membersOf(Object.getPrototypeOf(element)),
        ...Object.keys(element).map((name) => `${name}=`),
      ]),
      parts: line(parts),
      properties: line(styles.join().match(/--[a-z][\w-]+/g) ?? []),
      messages: line(Object.keys(element.messages ?? {})),
    };
  }
  return { scripts, elements };
}

export async function elementsIn(pages, scripts) {
  const watcher = pages.site.publish(`(${watchRegistry})()`, { extension: '.js' });
  const page = await pages.open(markup, {
    scripts: [watcher, ...scripts.map((name) => `/dist/${name}`)],
  });
  await page.evaluate(() => {
    game.start();
    for (const { row, column } of game.tiles.sort((a, b) => a.face - b.face))
      game.pick(row, column);
    document.querySelector('match-board').tiles = game.tiles;
    document.querySelector('battleship-game').playComputer();
    const lesson = document.querySelector('match-lesson');
    const closing = { text: 'Well done', link: 'https://example.org/' };
    lesson.deck = { pairs: ['aA', 'bB'].map((pair) => [...pair]), closing, handIn: true };
    Object.assign(lesson, { activities: 'choose' }).next();
    Object.assign(lesson, { activities: null }).next();
    // The hint makes a pair one to practise, so that the end lists it.
    lesson.game.hint();
    for (let moves = 0; lesson.state !== 'done' && moves < 9; moves++) {
      for (const { row, column } of lesson.game.tiles.sort((a, b) => a.face - b.face))
        lesson.game.pick(row, column);
      lesson.next();
    }
  });
  await page.locator('game-inspector svg').first().waitFor();
  const link = page.locator('match-share [part="link"]');
  await link.waitFor();
  await page.evaluate((url) => location.assign(url), await link.inputValue());
  await page.getByRole('button', { name: 'watch it' }).click();
  return page.evaluate(describeElements);
}

/** The names that a declaration file exports as types only. */
export function typeExportsOf(declarations) {
  const listed = [...declarations.matchAll(/^export (type )?\{(.*?)\}/gms)].flatMap(
    ([, isType, names]) =>
      names
        .split(',')
        .filter((name) => name.trim() && (isType || /^\s*type /.test(name)))
        .map((name) => name.trim().split(' ').pop()),
  );
  return [...listed, ...(declarations.match(/(?<=^export (type|interface) )\w+/gm) ?? [])];
}
