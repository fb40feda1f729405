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

/** XState's errors are all about faults in a machine, which no page or player can cause. */
const SHORT_ERROR = 'new Error("XState error: see the ES module")';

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

function replacementsIn(node) {
  const { type, id, body } = node;
  if (type === 'FunctionDeclaration' && idleFunctions.includes(id.name)) return [[body, '{}']];
  const names = type === 'ClassDeclaration' ? (unusedMethods[id.name] ?? []) : [];
  const emptied = names.map((name) => bodyOf(body, name));
  return [
    ...emptied.map((method) => [method, `{ throw ${SHORT_ERROR}; }`]),
    ...errorsIn(node, emptied).map((error) => [error, SHORT_ERROR]),
  ];
}

function errorsIn(node, skipped) {
  if (typeof node !== 'object' || node === null || skipped.includes(node)) return [];
  if (node.type === 'NewExpression' && node.callee.name === 'Error') return [node];
  return Object.values(node).flatMap((child) => errorsIn(child, skipped));
}

function bodyOf(classBody, name) {
  const method = classBody.body.find(({ key }) => key.name === name);
  if (!method)
    throw new Error(`XState no longer has "${name}". Update the list of unused methods.`);
  return method.value.body;
}
