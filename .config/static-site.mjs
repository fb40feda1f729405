import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { withHeader } from './site-pages.mjs';

const CLASS_PAGE = 'dist/site/class.html';
const PAGE = /^index\.html$|^dist\/site\/.*\.html$/;
const FOR_BROWSERS = /^dist\/((lang|site)\/.+|[^/]+\.(js|css|html|txt))$/;
/** The first two are inside the editor's page, and the class's page is replaced. */
const NEVER_LOADED = /^dist\/site\/(lesson-page|scorm|class)\.js$/;
const HAS_ONLINE_PLAY = /<(match-race|battleship-game)\b/;

async function staticPage(path) {
  const page =
    path === CLASS_PAGE
      ? await withHeader(await readFile('src/site/static/class.html', 'utf8'), path)
      : await readFile(path, 'utf8');
  const marked = page.replace('<html', '<html data-static');
  // Before the games' scripts, so that their online controls never show.
  return HAS_ONLINE_PLAY.test(page)
    ? marked.replace('<script', '<script src="dist/site/static.js" defer></script>\n    <script')
    : marked;
}

/** Replaces `folder` with the built site, whose pages know that they have no game server. */
export async function writeStaticSite(folder) {
  const built = (await readdir('dist', { recursive: true }))
    .map((path) => `dist/${path.replaceAll('\\', '/')}`)
    .filter((path) => FOR_BROWSERS.test(path) && !NEVER_LOADED.test(path));
  const licences = (await readdir('.')).filter((name) => /^licen[cs]e\b/i.test(name));
  await rm(folder, { recursive: true, force: true });
  for (const path of ['index.html', ...licences, ...built]) {
    const copy = join(folder, path);
    await mkdir(dirname(copy), { recursive: true });
    await (PAGE.test(path) ? writeFile(copy, await staticPage(path)) : cp(path, copy));
  }
}
