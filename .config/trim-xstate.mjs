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

/** XState calls these, but they matter only to machines with routes, `spawn`, history or output. */
const idleFunctions = [
  'formatRouteTransitions',
  'createSpawner',
  'resolveHistoryDefaultTransition',
  'getMachineOutput',
];

const REFUSAL = '{ throw new Error("Left out of this script"); }';

/**
 * Bundlers can't drop a class's unused methods, so this empties them in the drop-in scripts, and
 * what only they call falls away. The ES modules import XState whole.
 */
export const trimXstate = {
  name: 'trim-xstate',
  setup(build) {
    build.onLoad({ filter: /node_modules[\\/]xstate[\\/].*\.esm\.js$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      const { body } = parse(contents, { ecmaVersion: 'latest', sourceType: 'module' });
      const lastFirst = body.flatMap(replacementsIn).sort(([a], [b]) => b.start - a.start);
      for (const [{ start, end }, replacement] of lastFirst) {
        contents = contents.slice(0, start) + replacement + contents.slice(end);
      }
      return { contents };
    });
  },
};

function replacementsIn({ type, id, body }) {
  if (type === 'FunctionDeclaration' && idleFunctions.includes(id.name)) return [[body, '{}']];
  if (type !== 'ClassDeclaration') return [];
  return (unusedMethods[id.name] ?? []).map((name) => [bodyOf(body, name), REFUSAL]);
}

function bodyOf(classBody, name) {
  const method = classBody.body.find(({ key }) => key.name === name);
  if (!method)
    throw new Error(`XState no longer has "${name}". Update the list of unused methods.`);
  return method.value.body;
}
