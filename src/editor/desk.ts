import { createActor, waitFor } from 'xstate';
import { type Draft, emptyDraft, withIds, withSpareRow } from './model/draft.js';
import { type EditorActor, editorMachine, type Filed } from './model/editor-machine.js';
import type { Edit } from './model/edits.js';
import { begin, finish, grow, type History } from './model/history.js';
import { waiting } from './store/arrivals.js';
import { keepNote } from './store/keep-note.js';
import { newDeckId, newId, type Shelf } from './store/shelf.js';
import { readNote } from './store/tab-note.js';

const blank = (id = newId()): Filed => ({ id, revision: 0, draft: emptyDraft() });

/** The draft that this tab has open. Every view reads it and edits it here. */
export class Desk {
  readonly actor: EditorActor;
  readonly #shelf: Shelf;
  #jobs: Promise<unknown> = Promise.resolve();

  /** Opens what this tab had before a reload, or else the latest draft. */
  static async open(shelf: Shelf): Promise<Desk> {
    const note = readNote();
    if (note?.unsaved) {
      const { id } = note;
      const named = note.unsaved.draft;
      const unsaved = { ...note.unsaved, draft: await shelf.whole(named).catch(() => named) };
      const filed = await shelf.write(id, unsaved).catch(() => undefined);
      const desk = new Desk(shelf, filed ?? { ...blank(id), revision: unsaved.revision - 1 });
      if (!filed) desk.edit(() => unsaved.draft);
      return desk;
    }
    const latest = async (): Promise<string | undefined> =>
      (await waiting(shelf))[0]?.draftId ?? (await shelf.list()).find(({ stored }) => stored)?.id;
    const id = note?.id ?? (await latest().catch(() => undefined));
    const stored = id === undefined ? undefined : await shelf.read(id).catch(() => undefined);
    // Files may be waiting for a draft that was never saved.
    return new Desk(
      shelf,
      id && stored ? { ...stored, id } : blank(stored === null ? id : undefined),
    );
  }

  private constructor(shelf: Shelf, first: Filed) {
    this.#shelf = shelf;
    const save = (filed: Filed) => shelf.write(filed.id, shelf.nextRevision(filed));
    this.actor = createActor(editorMachine, { input: { save, filed: first } }).start();
    keepNote(this.actor, shelf);
    shelf.watch((id) => id === this.id && this.#catchUp());
    // A tab that was asleep heard nothing.
    document.addEventListener('visibilitychange', () => document.hidden || this.#catchUp());
  }

  get id(): string {
    return this.#filed.id;
  }

  get history(): History {
    return this.actor.getSnapshot().context.history;
  }

  get draft(): Draft {
    return this.history.draft;
  }

  get isBusy(): boolean {
    return this.actor.getSnapshot().context.jobs > 0;
  }

  /** The open draft, unless the store has it as it stands. */
  get unsaved(): Filed | undefined {
    return this.#isSaved ? undefined : { ...this.#filed, draft: this.draft };
  }

  get #filed(): Filed {
    return this.actor.getSnapshot().context.filed;
  }

  get #isSaved(): boolean {
    return this.actor.getSnapshot().matches('saved');
  }

  /** Changes that name the same `field` in a row are undone as one. */
  edit(edit: Edit, field?: string): void {
    this.actor.send({ type: 'edit', draft: withIds(edit(this.draft), newDeckId), field });
  }

  /** Starts one step of Undo for changes that take a while. */
  beginStep(name: string, edit?: Edit): void {
    const draft = edit && withSpareRow(edit(this.draft));
    this.actor.send({ type: 'rewrite', history: begin(this.history, name, draft) });
  }

  growStep(name: string, edit: Edit): void {
    this.actor.send({ type: 'rewrite', history: grow(this.history, name, edit, newDeckId) });
  }

  finishStep(name: string): void {
    this.actor.send({ type: 'rewrite', history: finish(this.history, name) });
  }

  /** Calls back now, and whenever the draft has changed. */
  watch(listener: (draft: Draft) => void): void {
    let shown = this.draft;
    listener(shown);
    this.actor.subscribe(({ context: { history } }) => {
      if (history.draft === shown) return;
      shown = history.draft;
      listener(shown);
    });
  }

  /** Runs slow work in turn, so that pictures on their way never land in another deck. */
  queue<Result>(job: () => Promise<Result>): Promise<Result> {
    this.actor.send({ type: 'job.begin' });
    const result = this.#jobs.then(job).finally(() => this.actor.send({ type: 'job.end' }));
    this.#jobs = result.catch(() => {});
    return result;
  }

  /** Opens a stored draft, or a blank one. Gives `false` if the user would rather stay. */
  switchTo(id?: string): Promise<boolean> {
    return this.queue(async () => {
      await this.settled();
      const question = 'This deck is not saved. Leave it, and lose your changes?';
      if (!this.#isSaved && !confirm(question)) return false;
      const stored = id === undefined ? undefined : await this.#shelf.read(id);
      await this.settled();
      this.actor.send({ type: 'open', filed: id && stored ? { ...stored, id } : blank() });
      return true;
    });
  }

  /** Opens a draft as a new deck. Gives `false` if the user would rather stay. */
  async start(draft: Draft): Promise<boolean> {
    const hasLeft = await this.switchTo();
    if (hasLeft) this.edit(() => draft);
    return hasLeft;
  }

  /** Stores a draft as a new deck without opening it, and gives its id. */
  shelve(draft: Draft): Promise<string> {
    return this.queue(() => this.#shelf.add(withIds(draft, newDeckId)));
  }

  remove(id: string): Promise<void> {
    return this.queue(async () => {
      await this.settled();
      if (id === this.id) this.actor.send({ type: 'open', filed: blank() });
      await this.#shelf.remove(id);
      if (this.actor.getSnapshot().matches('failed')) this.actor.send({ type: 'retry' });
    });
  }

  /** Resolves once the changes so far are saved, or have failed to be. */
  settled(): Promise<unknown> {
    return waitFor(this.actor, (snapshot) => !snapshot.matches('saving'));
  }

  /** Takes what another tab has saved, unless this one has changes of its own. */
  async #catchUp(): Promise<void> {
    const { id, revision } = this.#filed;
    const stored = await this.#shelf.read(id).catch(() => undefined);
    if (id !== this.id) return;
    if (stored && stored.revision > this.#filed.revision)
      this.actor.send({ type: 'follow', filed: { ...stored, id } });
    else if (stored === null && revision && revision === this.#filed.revision)
      this.actor.send({ type: 'deleted' });
  }
}
