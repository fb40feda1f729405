import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import { oldestBrowsers } from './oldest-browsers.mjs';

/** For these, esbuild flattens nested rules and adds prefixes. */
const target = Object.entries(oldestBrowsers).map(
  ([name, version]) => name.replace('safari_', '') + version,
);

/** An old browser drops all of `content: "!" / ""`, so the same without its alt text goes first. */
const withPlainContent = (css) => css.replace(/(?<=[{;])(content:[^;}]+?) ?\/ ?""/g, '$1;$&');

/** Turns `import css from './name.css'` into that sheet's minified text. */
export const inlineCss = {
  name: 'inline-css',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const { code } = await transform(source, { loader: 'css', minify: true, target });
      return { contents: withPlainContent(code.trim()), loader: 'text' };
    });
  },
};
