import {
  type AnyActorRef,
  type InspectionEvent,
  type Observer,
  type Subscription,
  toObserver,
} from 'xstate';
import { GameError } from './game-error.js';

/** What XState takes as its `inspect` option. */
export type Inspect = Observer<InspectionEvent> | ((inspection: InspectionEvent) => void);

export function checkInspect(value: Inspect | null | undefined): Inspect | null {
  if (!value) return null;
  if (typeof value === 'function' || typeof value.next === 'function') return value;
  throw new GameError(
    'invalid-inspect',
    'inspect takes a function or an observer, such as createBrowserInspector().inspect.',
  );
}

/** An actor and all below it, parents first. */
export function familyOf(actor: AnyActorRef): AnyActorRef[] {
  const children = Object.values<AnyActorRef | undefined>(actor.getSnapshot().children ?? {});
  return [actor, ...children.flatMap((child) => (child ? familyOf(child) : []))];
}

/** Inspects an actor that is already running, beginning with what it would have said at its start. */
export function inspectActor(root: AnyActorRef, inspect: Inspect): Subscription {
  const observer = toObserver(inspect);
  const tell = (inspection: InspectionEvent): void => {
    try {
      observer.next?.(inspection);
    } catch (error) {
      // Thrown here, it would stop the actor for good.
      void Promise.reject(error);
    }
  };
  for (const actorRef of familyOf(root)) {
    const about = { actorRef, rootId: root.sessionId };
    const snapshot = actorRef.getSnapshot();
    tell({ ...about, type: '@xstate.actor' });
    tell({ ...about, type: '@xstate.snapshot', snapshot, event: { type: 'xstate.init' } });
  }
  return root.system.inspect(tell);
}
