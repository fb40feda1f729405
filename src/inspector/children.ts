/** Makes these the children, touching only those that differ, so that focus and scroll stay. */
export function setChildren(parent: Element, children: readonly Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** One item for each key, reusing those of `known` that are still wanted. */
export function keyed<Key, Item>(
  known: ReadonlyMap<Key, Item>,
  keys: Iterable<Key>,
  make: (key: Key) => Item,
): Map<Key, Item> {
  return new Map([...keys].map((key) => [key, known.get(key) ?? make(key)]));
}
