import { create } from '../dom/nodes.js';
import { keyed, setChildren } from './children.js';
import type { Step } from './recorder.js';
import { ValueTree } from './value-tree.js';

/** The context of each running machine. */
export class ContextPanel {
  readonly element = create('ul', { class: 'tree' });
  #trees = new Map<string, ValueTree>();

  render({ actors }: Step): void {
    const contexts = new Map(actors.map(({ name, context }) => [name, context]));
    this.#trees = keyed(this.#trees, contexts.keys(), (name) => new ValueTree(name, true));
    for (const [name, tree] of this.#trees) tree.show(contexts.get(name));
    setChildren(
      this.element,
      [...this.#trees.values()].map(({ element }) => element),
    );
  }
}
