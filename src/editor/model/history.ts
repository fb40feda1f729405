import type { Draft } from './draft.js';

const MAX_STEPS = 200;

export interface History {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  /** The field that the last change was typed in. More typing there joins the same step. */
  readonly field?: string;
}

export const historyOf = (draft: Draft): History => ({ past: [], draft, future: [] });

export function record(history: History, draft: Draft, field?: string): History {
  if (draft === history.draft) return history;
  const joins = field !== undefined && field === history.field;
  const past = joins ? history.past : [...history.past, history.draft].slice(-MAX_STEPS);
  return { past, draft, future: [], field };
}

export function undo(history: History): History {
  const { past, future } = history;
  const draft = past.at(-1);
  return draft ? { past: past.slice(0, -1), draft, future: [history.draft, ...future] } : history;
}

export function redo(history: History): History {
  const [draft, ...future] = history.future;
  return draft ? { past: [...history.past, history.draft], draft, future } : history;
}
