import { gameIn } from '../match/game-page.js';

/** Drives the site's play page in one tab. */
export function siteIn(page) {
  const game = gameIn(page);
  return {
    page,
    game,
    result: page.locator('#result'),
    press: () => game.part('button').click(),
    streak: () => page.locator('match-stats dd').last().innerText(),
    link: () => page.getByRole('textbox', { name: 'Link to your run' }).inputValue(),
    async choose(...names) {
      for (const name of names) await page.getByRole('radio', { name }).check();
    },
    /** Finds that many pairs, or all, through the API. It works face down too. */
    find: (count = Infinity) =>
      game.host.evaluate((host, wanted) => {
        const { cards, columns } = host.actor.getSnapshot().context.board;
        const left = [...cards.entries()].filter(([, { matched }]) => !matched);
        for (const [index] of left.sort(([, a], [, b]) => a.face - b.face).slice(0, 2 * wanted))
          host.pick(Math.floor(index / columns), index % columns);
      }, count),
    async standing() {
      const { variant, seed, state, attempts } = await game.call('save');
      return { variant, seed, state, attempts: attempts.length };
    },
  };
}
