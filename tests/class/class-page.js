import { gameIn } from '../match/game-page.js';
import { pairsOf } from '../match/pairs-of.js';

/** Drives one `<match-class>` in a Playwright page or frame, with real input. */
export function classIn(page, selector = 'match-class') {
  const host = page.locator(selector).first();
  const game = gameIn(page, `${selector} match-game`);
  const room = {
    page,
    host,
    game,
    read: (name) => host.evaluate((element, key) => element[key], name),
    set: (values) => host.evaluate((element, given) => void Object.assign(element, given), values),
    call: (name, ...args) =>
      host.evaluate((element, [key, values]) => element[key](...values), [name, args]),
    part: (name) => host.locator(`[part~="${name}"]:visible`),
    button: (name) => host.getByRole('button', { name, exact: true }),
    shows: (text) => host.getByText(text).filter({ visible: true }).first().waitFor(),
    /** The names on the projector, in the order shown. */
    names: () => room.part('pupil').locator('bdi').allTextContents(),
    async press(name) {
      await room.button(name).press('Enter');
    },
    async answer(name) {
      await host.getByRole('alertdialog').getByRole('button', { name }).press('Enter');
    },
    /** With no `code`, the link has filled it in. */
    async join(name, code) {
      if (code) await host.getByLabel('Code', { exact: true }).fill(code);
      await host.getByLabel('Your name').fill(name);
      await host.getByLabel('Your name').press('Enter');
    },
    /** Waits for a board to play on, and gives its pairs of tiles. None once the pupil has finished. */
    async nextPairs() {
      const tiles = await host.evaluate(async (element) => {
        const status = element.shadowRoot.querySelector('.pupil [part="status"]');
        while (element.game?.state !== 'running' || element.game.hidden) {
          if (/finished|over/.test(status.textContent)) return [];
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
        return element.game.tiles;
      });
      return pairsOf(tiles);
    },
    async pick(...cells) {
      for (const cell of cells) {
        const { x, y } = await game.centreOf(cell);
        await host.page().mouse.click(x, y);
      }
    },
    /** A first side and another pair's second, in a deck from `deckOf`. */
    async wrongTiles() {
      const tiles = (await room.nextPairs()).flat();
      const first = tiles.find(({ content }) => content.startsWith('word'));
      return [
        first,
        tiles.find(({ content, face }) => content.startsWith('Wort') && face !== first.face),
      ];
    },
    async clearRound() {
      const pairs = await room.nextPairs();
      await room.pick(...pairs.flat());
      return pairs.length;
    },
    async finish() {
      while (await room.clearRound());
    },
  };
  return room;
}
