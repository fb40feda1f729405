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

/** Pupils may have met a pair that is now undone, so its id is never given again. */
function inPlaceOf({ settings: { id, lastPairId } }: Draft, draft: Draft): Draft {
  const { settings } = draft;
  if (settings.id !== id || (lastPairId ?? 0) <= (settings.lastPairId ?? 0)) return draft;
  return { ...draft, settings: { ...settings, lastPairId } };
}

export function undo(history: History): History {
  const { past, future } = history;
  const draft = past.at(-1);
  if (!draft) return history;
  return {
    past: past.slice(0, -1),
    draft: inPlaceOf(history.draft, draft),
    future: [history.draft, ...future],
  };
}

export function redo(history: History): History {
  const [draft, ...future] = history.future;
  if (!draft) return history;
  return { past: [...history.past, history.draft], draft: inPlaceOf(history.draft, draft), future };
}
