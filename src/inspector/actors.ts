import type { AnyActorRef, AnyStateMachine, AnyStateNode, StateValue } from 'xstate';
import { familyOf } from '../common/inspection.js';

/** One actor at one moment. One with no machine has its status as its value. */
export interface ActorRecord {
  readonly name: string;
  readonly machine?: AnyStateMachine;
  readonly value: StateValue;
  readonly context: unknown;
}

/** By shape, because the game's XState is in another bundle than ours. */
export function isMachine(logic: unknown): logic is AnyStateMachine {
  return typeof logic === 'object' && logic !== null && 'root' in logic && 'config' in logic;
}

/** An actor that was given no id goes by its machine's. */
export function nameOf(actor: AnyActorRef): string {
  const { machine } = actor.getSnapshot();
  const isUnnamed = actor.id === actor.sessionId || /^\d+\./.test(actor.id);
  return isUnnamed && isMachine(machine) ? machine.id : actor.id;
}

export function recordsOf(root: AnyActorRef): ActorRecord[] {
  return familyOf(root).flatMap((actor): ActorRecord[] => {
    const name = nameOf(actor);
    const { machine, value, context, status, output } = actor.getSnapshot();
    if (isMachine(machine)) return [{ name, machine, value, context }];
    // A promise or a callback that a machine invokes is drawn in its parent's chart.
    return actor === root ? [{ name, value: status, context: context ?? output }] : [];
  });
}

/** The node and every active node inside it. */
export function activeNodes(node: AnyStateNode, value: StateValue = {}): AnyStateNode[] {
  const parts = typeof value === 'string' ? { [value]: {} } : value;
  const inside = Object.entries(parts).flatMap(([key, part]) => {
    const child = node.states[key];
    return child ? activeNodes(child, part) : [];
  });
  return [node, ...inside];
}

/** Such as "playing.running", with a comma between parallel regions. */
export function stateText({ machine, value }: ActorRecord): string {
  if (!machine) return String(value);
  return activeNodes(machine.root, value)
    .filter(({ states }) => !Object.keys(states).length)
    .map(({ path }) => path.join('.'))
    .join(', ');
}
