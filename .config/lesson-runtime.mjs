import { readFile, rename, writeFile } from 'node:fs/promises';
import { noticesFor } from './notices.mjs';

const PATH = 'dist/lesson-runtime.json';

/** Gathers the built scripts that exported lessons hold, as the `Runtime` of src/deck/write. */
export async function writeLessonRuntime({ outputs }, languages) {
  const read = (name) => readFile(`dist/${name}.js`, 'utf8');
  const texts = languages.map(async (code) => [code, await read(`lang/${code}`)]);
  const runtime = {
    lesson: await read('match-lesson'),
    page: await read('site/lesson-page'),
    scorm: await read('site/scorm'),
    languages: Object.fromEntries(await Promise.all(texts)),
    licence: noticesFor([
      { outputs: [outputs['dist/site/lesson-page.js'], outputs['dist/site/scorm.js']] },
    ]),
  };
  await writeFile(`${PATH}.${process.pid}`, JSON.stringify(runtime));
  await rename(`${PATH}.${process.pid}`, PATH);
}
