import type { AnyActorRef, AnyStateMachine, AnyStateNode, StateValue } from 'xstate';

/** One running machine at one moment. */
export interface ActorRecord {
  readonly name: string;
  readonly machine: AnyStateMachine;
  readonly value: StateValue;
  readonly context: unknown;
}

/** By shape, because the game's XState is in another bundle than ours. */
export function isMachine(logic: unknown): logic is AnyStateMachine {
  return typeof logic === 'object' && logic !== null && 'root' in logic && 'config' in logic;
}

function logicOf(actor: AnyActorRef): unknown {
  return (actor as { logic?: unknown }).logic;
}

/** An actor that was given no id goes by its machine's. */
export function nameOf(actor: AnyActorRef): string {
  const logic = logicOf(actor);
  const isUnnamed = actor.id === actor.sessionId || /^\d+\./.test(actor.id);
  return isUnnamed && isMachine(logic) ? logic.id : actor.id;
}

/** An actor and all below it, parents first. */
export function familyOf(actor: AnyActorRef): AnyActorRef[] {
  const children = Object.values<AnyActorRef | undefined>(actor.getSnapshot().children ?? {});
  return [actor, ...children.flatMap((child) => (child ? familyOf(child) : []))];
}

export function recordsOf(root: AnyActorRef): ActorRecord[] {
  return familyOf(root).flatMap((actor) => {
    const machine = logicOf(actor);
    const { value, context } = actor.getSnapshot();
    return isMachine(machine) ? [{ name: nameOf(actor), machine, value, context }] : [];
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
  return activeNodes(machine.root, value)
    .filter(({ states }) => !Object.keys(states).length)
    .map(({ path }) => path.join('.'))
    .join(', ');
}
