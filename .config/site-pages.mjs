import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';

const SOURCE = 'src/site/pages';
const HEADER = /<header>.*?<\/header>/s;

/** The page at `path` with the header of index.html. Its `<base>` keeps the links right. */
export async function withHeader(page, path) {
  const [header] = (await readFile('index.html', 'utf8')).match(HEADER);
  const link = `href="${path}"`;
  const own = header
    .replace(' aria-current="page"', '')
    .replace(link, `${link} aria-current="page"`);
  return page.replace(HEADER, own);
}

/** Writes the site's other pages. */
export const sitePages = {
  name: 'site-pages',
  setup(build) {
    const { outdir } = build.initialOptions;
    build.onEnd(async () => {
      await mkdir(outdir, { recursive: true });
      for (const name of await readdir(SOURCE)) {
        const path = `${outdir}/${name}`;
        await writeFile(path, await withHeader(await readFile(`${SOURCE}/${name}`, 'utf8'), path));
      }
    });
  },
};
