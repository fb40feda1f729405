import { type ActorRefFrom, assign, enqueueActions, fromPromise, setup } from 'xstate';
import { type Draft, withSpareRow } from './draft.js';
import { type History, historyOf, record, redo, undo } from './history.js';

/** A draft and its place in the store. Revision 0 has never been stored. */
export interface Filed {
  readonly id: string;
  readonly revision: number;
  readonly draft: Draft;
}

/** Stores the next revision. It gives a new id if another tab got there first. */
export type Save = (filed: Filed) => Promise<Filed>;

interface Context {
  readonly save: Save;
  /** What the store has, as far as this tab knows. */
  readonly filed: Filed;
  readonly history: History;
  readonly failure?: unknown;
  /** Pictures, sounds and decks that are on their way in. */
  readonly jobs: number;
}

type Event =
  | { type: 'edit'; draft: Draft; field?: string }
  | { type: 'rewrite'; history: History }
  | { type: 'undo' | 'redo' | 'retry' | 'deleted' | 'job.begin' | 'job.end' }
  | { type: 'open' | 'follow'; filed: Filed };

/** The open draft. One save runs at a time, and changes made meanwhile go in the next. */
export const editorMachine = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    input: {} as Pick<Context, 'save' | 'filed'>,
    emitted: {} as { type: 'copied' },
  },
  actors: {
    save: fromPromise<Filed, Context>(({ input: { save, filed, history } }) =>
      save({ ...filed, draft: history.draft }),
    ),
  },
  actions: {
    open: assign((_, filed: Filed) => ({
      filed,
      history: historyOf(filed.draft),
      failure: undefined,
    })),
    follow: assign(({ context }, filed: Filed) => ({
      filed,
      history: record(context.history, filed.draft, 'another tab'),
    })),
  },
  guards: {
    hasChanges: ({ context }) => context.history.draft !== context.filed.draft,
  },
}).createMachine({
  id: 'editor',
  context: ({ input }) => ({ ...input, history: historyOf(input.filed.draft), jobs: 0 }),
  initial: 'saved',
  on: {
    edit: {
      actions: assign({
        history: ({ context, event }) =>
          record(context.history, withSpareRow(event.draft), event.field),
      }),
    },
    rewrite: { actions: assign({ history: ({ event }) => event.history }) },
    'job.begin': { actions: assign({ jobs: ({ context }) => context.jobs + 1 }) },
    'job.end': { actions: assign({ jobs: ({ context }) => context.jobs - 1 }) },
    undo: { actions: assign({ history: ({ context }) => undo(context.history) }) },
    redo: { actions: assign({ history: ({ context }) => redo(context.history) }) },
  },
  states: {
    saved: {
      always: { guard: 'hasChanges', target: 'saving' },
      on: {
        open: { actions: { type: 'open', params: ({ event }) => event.filed } },
        follow: { actions: { type: 'follow', params: ({ event }) => event.filed } },
        deleted: 'deleted',
      },
    },
    // Another tab has deleted it. Any change stores it again.
    deleted: {
      always: { guard: 'hasChanges', target: 'saving' },
      on: {
        retry: 'saving',
        open: { target: 'saved', actions: { type: 'open', params: ({ event }) => event.filed } },
        follow: {
          target: 'saved',
          actions: { type: 'follow', params: ({ event }) => event.filed },
        },
      },
    },
    saving: {
      invoke: {
        src: 'save',
        input: ({ context }) => context,
        onDone: {
          target: 'saved',
          actions: enqueueActions(({ context, event, enqueue }) => {
            if (event.output.id !== context.filed.id) enqueue.emit({ type: 'copied' });
            enqueue.assign({ filed: event.output, failure: undefined });
          }),
        },
        onError: {
          target: 'failed',
          actions: assign({ failure: ({ event }) => event.error ?? 'unknown' }),
        },
      },
    },
    failed: {
      after: { 5000: 'saving' },
      on: {
        retry: 'saving',
        open: {
          target: 'saved',
          actions: { type: 'open', params: ({ event }) => event.filed },
        },
      },
    },
  },
});

export type EditorActor = ActorRefFrom<typeof editorMachine>;
