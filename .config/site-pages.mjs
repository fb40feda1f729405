import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';

const SOURCE = 'src/site/pages';
const HEADER = /<header>.*?<\/header>/s;

/** Writes the site's other pages, each with the header of index.html. Their `<base>` keeps its links right. */
export const sitePages = {
  name: 'site-pages',
  setup(build) {
    const { outdir } = build.initialOptions;
    build.onEnd(async () => {
      const [header] = (await readFile('index.html', 'utf8')).match(HEADER);
      await mkdir(outdir, { recursive: true });
      for (const name of await readdir(SOURCE)) {
        const link = `href="${outdir}/${name}"`;
        const own = header
          .replace(' aria-current="page"', '')
          .replace(link, `${link} aria-current="page"`);
        const page = await readFile(`${SOURCE}/${name}`, 'utf8');
        await writeFile(`${outdir}/${name}`, page.replace(HEADER, own));
      }
    });
  },
};
