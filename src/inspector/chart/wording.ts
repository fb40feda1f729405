const builtInEvents: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'always'],
  [/^xstate\.after\.(\d+)\..*/, 'after $1 ms'],
  [/^xstate\.after\.([^.]+)\..*/, 'after $1'],
  [/^xstate\.done\.state\..*/, 'done'],
  // An actor with no id of its own has a long generated one.
  [/^xstate\.(done|error|snapshot)\.actor\.\d+\..*/, '$1'],
  [/^xstate\.(done|error|snapshot)\.(?:actor\.)?(.*)/, '$1: $2'],
  [/^xstate\.promise\.resolve$/, 'done'],
  [/^xstate\.(.*)/, '$1'],
];

/** An event's type, with XState's generated ones put in statechart words. */
export function eventName(type: string): string {
  const builtIn = builtInEvents.find(([pattern]) => pattern.test(type));
  return builtIn ? type.replace(...builtIn) : type;
}

/** The name of a guard or an action. A plain function has none that survives minifying. */
export function implementationName(implementation: unknown): string {
  if (typeof implementation === 'string') return implementation;
  const { type, params, guards } = implementation as {
    type?: string;
    params?: unknown;
    guards?: unknown[];
  };
  // Of XState's combinators, only `not` takes one guard.
  if (guards?.length === 1) return `not ${implementationName(guards[0])}`;
  if (type && typeof params === 'string') return `${type} ${params}`;
  return type?.replace(/^xstate\./, '') ?? 'inline';
}

/** Such as "/ startClock, save", or nothing. */
export function actionsText(actions: unknown): string {
  const names = [actions ?? []].flat().map(implementationName);
  return names.length ? `/ ${names.join(', ')}` : '';
}
