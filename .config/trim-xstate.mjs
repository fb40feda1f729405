import { readFile } from 'node:fs/promises';
import { parse } from 'acorn';

/**
 * XState methods that no game calls. Saves have their own format, so nothing persists a snapshot,
 * and the inspector reads a machine's `config` and state nodes.
 */
const unusedMethods = {
  Actor: ['on', 'select', 'attachDevTools', 'getPersistedSnapshot'],
  StateMachine: [
    'provide',
    'resolveState',
    'microstep',
    'definition',
    'getPersistedSnapshot',
    'restoreSnapshot',
  ],
  StateNode: ['definition', 'on'],
};

/**
 * Bundlers can't drop a class's unused methods, so this empties them in the drop-in scripts, and
 * what only they call falls away. The ES modules import XState whole.
 */
export const trimXstate = {
  name: 'trim-xstate',
  setup(build) {
    build.onLoad({ filter: /node_modules[\\/]xstate[\\/].*\.esm\.js$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      const bodies = parse(contents, { ecmaVersion: 'latest', sourceType: 'module' })
        .body.filter(({ type, id }) => type === 'ClassDeclaration' && id.name in unusedMethods)
        .flatMap(({ id, body }) => unusedMethods[id.name].map((name) => bodyOf(body, name)))
        .sort((a, b) => b.start - a.start);
      for (const { start, end } of bodies) {
        const refusal = '{ throw new Error("Left out of this script"); }';
        contents = contents.slice(0, start) + refusal + contents.slice(end);
      }
      return { contents };
    });
  },
};

function bodyOf(classBody, name) {
  const method = classBody.body.find(({ key }) => key.name === name);
  if (!method)
    throw new Error(`XState no longer has "${name}". Update the list of unused methods.`);
  return method.value.body;
}
