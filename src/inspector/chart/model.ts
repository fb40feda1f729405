import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { isMachine } from '../actors.js';
import { actionsText, eventName, implementationName } from './wording.js';

/** A line of text: an event or a keyword, then its guard and actions. */
export interface TextLine {
  readonly lead: string;
  readonly rest: string;
  readonly transition?: object;
}

export interface Vertex {
  readonly id: string;
  /** `initial` is the dot that a region starts from, and `any` stands for all states beside it. */
  readonly kind: AnyStateNode['type'] | 'initial' | 'any';
  readonly name: string;
  readonly state?: AnyStateNode;
  /** Entry and exit actions, invoked actors, and transitions that have no target. */
  readonly lines: readonly TextLine[];
  readonly children: readonly Vertex[];
}

/** All transitions between two vertices share one arrow, with a line each. */
export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly lines: TextLine[];
}

export interface Chart {
  readonly root: Vertex;
  readonly arrows: readonly Arrow[];
}

/** What there is to draw of one machine. */
export function chartOf(machine: AnyStateMachine): Chart {
  const arrows: Arrow[] = [];
  const idOf = (state: AnyStateNode, mark = 'state'): string => `${mark}-${state.order}`;

  function connect(from: string, to: string, ...lines: TextLine[]): void {
    const known = arrows.find((arrow) => arrow.from === from && arrow.to === to);
    if (known) known.lines.push(...lines);
    else arrows.push({ from, to, lines });
  }

  function vertexOf(state: AnyStateNode): Vertex {
    const lines = behaviourOf(state);
    const marks = new Map<'initial' | 'any', Vertex>();
    const mark = (kind: 'initial' | 'any', name = ''): string => {
      marks.set(kind, { id: idOf(state, kind), kind, name, lines: [], children: [] });
      return idOf(state, kind);
    };
    const first = state.type === 'compound' ? state.initial.target[0] : undefined;
    if (first) connect(mark('initial'), idOf(first));
    for (const candidates of [...state.transitions.values(), state.always ?? []]) {
      for (const transition of candidates) {
        const line = lineOf(transition, transition !== candidates[0]);
        if (!transition.target?.length) lines.push(line);
        for (const target of transition.target ?? []) {
          const from = isInside(target, state) ? mark('any', 'any state') : idOf(state);
          connect(from, idOf(target), line);
        }
      }
    }
    // The first state leads, so that the chart reads in the order of play.
    const states = Object.values(state.states).sort((a, b) => +(b === first) - +(a === first));
    const children = [...marks.values(), ...states.map(vertexOf)];
    return { id: idOf(state), kind: state.type, name: state.key, state, lines, children };
  }

  return { root: vertexOf(machine.root), arrows };
}

/** Each machine that this one can invoke, at any depth, and the state that does. */
export function invokedMachines(
  machine: AnyStateMachine,
  found = new Map<AnyStateMachine, AnyStateNode>(),
): Map<AnyStateMachine, AnyStateNode> {
  const visit = (state: AnyStateNode): void => {
    for (const { logic } of invocationsOf(state)) {
      if (!isMachine(logic) || found.has(logic)) continue;
      found.set(logic, state);
      invokedMachines(logic, found);
    }
    Object.values(state.states).forEach(visit);
  };
  visit(machine.root);
  return found;
}

function invocationsOf(state: AnyStateNode): { name: string; logic: unknown }[] {
  return [state.config.invoke ?? []].flat().map(({ id, src }) => {
    if (typeof src !== 'string')
      return { name: isMachine(src) ? src.id : (id ?? 'inline'), logic: src };
    const logic = state.machine.implementations.actors[src];
    return { name: isMachine(logic) ? logic.id : src, logic };
  });
}

function behaviourOf(state: AnyStateNode): TextLine[] {
  // From `config`, because the node's own lists include the timers of `after`.
  return [
    { lead: 'entry', rest: actionsText(state.config.entry) },
    { lead: 'exit', rest: actionsText(state.config.exit) },
    ...invocationsOf(state).map(({ name }) => ({ lead: 'invoke', rest: `/ ${name}` })),
  ].filter(({ rest }) => rest);
}

function lineOf(transition: AnyTransitionDefinition, isFallback: boolean): TextLine {
  const { eventType, guard, actions } = transition;
  const condition = guard ? `[${implementationName(guard)}]` : isFallback ? '[else]' : '';
  const rest = `${condition} ${actionsText(actions)}`.trim();
  return { lead: eventName(eventType), rest, transition };
}

function isInside(state: AnyStateNode, ancestor: AnyStateNode): boolean {
  return state.parent ? state.parent === ancestor || isInside(state.parent, ancestor) : false;
}
