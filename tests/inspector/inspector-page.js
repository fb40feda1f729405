// What the inspector's page tests share.
import { buildSync } from 'esbuild';
import { projectRoot } from '../support/pages.js';

export const scripts = ['/dist/match-game.js', '/dist/game-inspector.js'];
export const markup = (attributes = '') =>
  `<match-game id="game" seed="2018"></match-game><game-inspector for="game" ${attributes}></game-inspector>`;
export const button = (page, name) =>
  page.locator('game-inspector').getByRole('button', { name, exact: true });
export const litState = (page, path) => page.locator(`[data-state="${path}"][data-lit]`).waitFor();

export function publishBundle(pages, contents) {
  const stdin = { contents, resolveDir: projectRoot };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    write: false,
    logLevel: 'error',
  }).outputFiles;
  return pages.site.publish(text, { extension: '.js' });
}
