import { type Draft, withIds, withSpareRow } from './draft.js';
import type { Edit } from './edits.js';

const MAX_STEPS = 200;

export interface History {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  /** The field that the last change was typed in. More typing there joins the same step. */
  readonly field?: string | undefined;
  /** Steps that are still growing, as files arrive, each with the place of the first draft that has it. */
  readonly growing: readonly { readonly name: string; readonly at: number }[];
}

export const historyOf = (draft: Draft): History => ({ past: [], draft, future: [], growing: [] });

const draftsIn = ({ past, draft, future }: History): Draft[] => [...past, draft, ...future];

function withStep(history: History, draft: Draft): History {
  const past = [...history.past, history.draft].slice(-MAX_STEPS);
  const dropped = history.past.length + 1 - past.length;
  const growing = history.growing
    .filter(({ at }) => at <= history.past.length)
    .map(({ name, at }) => ({ name, at: at - dropped }));
  return { past, draft, future: [], growing };
}

export function record(history: History, draft: Draft, field?: string): History {
  if (draft === history.draft) return history;
  const joins = field !== undefined && field === history.field;
  return joins ? { ...history, draft } : { ...withStep(history, draft), field };
}

/** Slow work takes its step when it is asked for, so that Undo finds it there. */
export function begin(history: History, name: string, draft = history.draft): History {
  const next = withStep(history, draft);
  return { ...next, growing: [...next.growing, { name, at: next.past.length }] };
}

const placeOf = ({ growing }: History, name: string): number =>
  growing.find((step) => step.name === name)?.at ?? Infinity;

/** It is gone once another change has followed its Undo. */
export function stateOf(history: History, name: string): 'done' | 'undone' | 'gone' {
  const at = placeOf(history, name);
  return at === Infinity ? 'gone' : at > history.past.length ? 'undone' : 'done';
}

function withDrafts(history: History, drafts: readonly Draft[], now: number): History {
  const draft = drafts[now] ?? history.draft;
  return { ...history, past: drafts.slice(0, now), draft, future: drafts.slice(now + 1) };
}

/** Changes every draft that has the step, those that wait for Redo too. */
export function grow(history: History, name: string, edit: Edit, newDeckId: () => string): History {
  const drafts = draftsIn(history);
  const at = placeOf(history, name);
  // A new pair gets the same ids in all of them.
  const id = drafts.findLast(({ settings }) => settings.id)?.settings.id ?? newDeckId();
  const lastPairId = Math.max(...drafts.map(({ settings }) => settings.lastPairId ?? 0));
  const grown = new Map<Draft, Draft>();
  for (const draft of new Set(drafts.slice(Math.max(at, 0)))) {
    const next = edit({ ...draft, settings: { ...draft.settings, lastPairId } });
    grown.set(draft, withSpareRow(withIds(next, () => id)));
  }
  const all = drafts.map((draft, index) => (index >= at && grown.get(draft)) || draft);
  return withDrafts(history, all, history.past.length);
}

/** A step that came to nothing leaves nothing to undo. */
export function finish(history: History, name: string): History {
  const drafts = draftsIn(history);
  const [at, now] = [placeOf(history, name), history.past.length];
  const others = history.growing.filter((step) => step.name !== name);
  if (!drafts[at] || drafts[at] !== drafts[at - 1]) return { ...history, growing: others };
  const growing = others.map((step) => (step.at > at ? { ...step, at: step.at - 1 } : step));
  return withDrafts({ ...history, growing }, drafts.toSpliced(at, 1), at > now ? now : now - 1);
}

/** Pupils may have met a pair that is now undone, so its id is never given again. */
function inPlaceOf({ settings: { id, lastPairId } }: Draft, draft: Draft): Draft {
  const { settings } = draft;
  if (settings.id !== id || (lastPairId ?? 0) <= (settings.lastPairId ?? 0)) return draft;
  return { ...draft, settings: { ...settings, lastPairId } };
}

export function undo(history: History): History {
  const { past, future, growing } = history;
  const draft = past.at(-1);
  if (!draft) return history;
  return {
    growing,
    past: past.slice(0, -1),
    draft: inPlaceOf(history.draft, draft),
    future: [history.draft, ...future],
  };
}

export function redo(history: History): History {
  const [draft, ...future] = history.future;
  if (!draft) return history;
  const past = [...history.past, history.draft];
  return { past, draft: inPlaceOf(history.draft, draft), future, growing: history.growing };
}
