// What the page tests of a race share.
// A script clears a board faster than the server believes of a person.
export const flags = ['--limit=fastestPairMs=1'];
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

export async function inView(page, locator) {
  await page.waitForFunction(
    (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return top > -1 && bottom > top && bottom < innerHeight + 1;
    },
    await locator.elementHandle(),
    { timeout: 5000 },
  );
}

export const again = (page) => page.getByRole('button', { name: 'race again' });
export const leave = (page) => page.getByRole('button', { name: 'leave' });
export const question = (page) =>
  page.getByRole('group', { name: 'Give up the game in progress?' });
export const running = (page) => page.waitForFunction(() => game.state === 'running');
export const scripts = ['/dist/match-game.js', '/dist/match-extras.js'];

/** Gives a name, and waits for the lobby. */
export async function enter(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('.own').waitFor();
}
