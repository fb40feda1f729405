import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

/** Turns `import css from './name.css'` into that sheet's minified text. */
export const inlineCss = {
  name: 'inline-css',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const { code } = await transform(source, { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};
