import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { minify } from 'terser';

/** Beyond this, a script is a developer's tool with no budget, and Terser would take long. */
const MAX_COMPRESSED_BYTES = 300_000;

/** The first line has V8 compile the script as it downloads, off the main thread. */
const BANNER = '//# allFunctionsCalledOnLoad\n/*! Licences: match-game/dist/NOTICES.txt */\n';

/** Writes the scripts after a pass through Terser, which takes 5% more off the gzipped size. */
export const compress = {
  name: 'compress',
  setup(build) {
    build.onEnd(async ({ outputFiles = [] }) => {
      for (const { path, text } of outputFiles) {
        const code = text.length > MAX_COMPRESSED_BYTES ? text : await compressed(text);
        await mkdir(dirname(path), { recursive: true });
        // Renamed into place, so that a page never loads half a script.
        const draft = `${path}.${process.pid}`;
        await writeFile(draft, BANNER + code);
        await rename(draft, path);
      }
    });
  },
};

async function compressed(text) {
  const { code } = await minify(text, {
    ecma: 2022,
    compress: { passes: 3, inline: 1, sequences: false, lhs_constants: false },
    // ASCII reads the same whatever encoding the host page declares.
    format: { ascii_only: true },
  });
  return code;
}
