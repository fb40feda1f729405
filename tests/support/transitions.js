/** Names a transition as "source event [guard] → target". */
export function nameOf({ source, eventType, guard, target }) {
  const event = eventType.replace(/^xstate\.after\.(\w+).*/, 'after $1') || 'always';
  return `${source.key} ${event}${guard ? ` [${guard}]` : ''} → ${target?.[0].key ?? 'itself'}`;
}

/** Every transition that a state node and the nodes inside it define. */
export function transitionsOf(node) {
  return [
    ...[...node.transitions.values(), node.always ?? []].flat().map(nameOf),
    ...Object.values(node.states).flatMap(transitionsOf),
  ];
}
