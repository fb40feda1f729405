import type { Desk } from '../desk.js';
import { isPicture, pictureOf } from '../media/pictures.js';
import { isSound, soundOf, soundOfRecording } from '../media/sounds.js';
import { type Draft, isBlank, mediaIn, type Place } from '../model/draft.js';
import { addPairs, type Edit, fillColumn, setCell, setSettings } from '../model/edits.js';
import { placeNamed, wordIn } from '../model/file-words.js';
import { stateOf } from '../model/history.js';
import {
  type Arrival,
  forget,
  keep,
  lostFiles,
  newArrivalKey,
  waiting,
} from '../store/arrivals.js';
import type { Shelf } from '../store/shelf.js';
import { counted, messageOf } from './controls.js';
import { tell, warn } from './notice.js';
import { goTo } from './steps.js';

export const isMedium = (file: File): boolean => isPicture(file) || isSound(file);

export const mediumOf = (file: File): 'image' | 'audio' => (isSound(file) ? 'audio' : 'image');

/** How long a page may live on after a reload has begun. */
const LEAVING_MS = 10_000;

const converters = {
  image: pictureOf,
  back: pictureOf,
  audio: soundOf,
  recording: soundOfRecording,
};

const partOf = ({ kind }: Arrival): 'image' | 'audio' => (kind === 'image' ? kind : 'audio');

function targetOf(arrival: Arrival, draft: Draft): Place | undefined {
  const { place, file } = arrival;
  const isThere = draft.rows.some(({ id }) => id === place?.id);
  return isThere ? place : placeNamed(draft, file.name, partOf(arrival));
}

function editFor(arrival: Arrival, url: string): Edit {
  if (arrival.kind === 'back') return setSettings(() => ({ backImage: url }));
  const cell = { [partOf(arrival)]: url };
  const pair = addPairs([[cell, { text: wordIn(arrival.file.name) }]]);
  return (draft) => {
    const target = targetOf(arrival, draft);
    return (target ? setCell(target, cell) : pair)(draft);
  };
}

function replacesOne(arrival: Arrival, draft: Draft): boolean {
  const target = targetOf(arrival, draft);
  const row = draft.rows.find(({ id }) => id === target?.id);
  return Boolean(target && row?.cells[target.column][partOf(arrival)]);
}

function lossOf(names: readonly string[]): string[] {
  if (!names.length) return [];
  const list = names.map((name) => (name ? `“${name}”` : 'a recording')).join(', ');
  const them = names.length > 1 ? 'them' : 'it';
  return [`The reload lost ${counted(names.length, 'file')}. Add ${them} again: ${list}.`];
}

/** Files that came together, which are one step to undo. */
interface Batch {
  readonly step: string;
  /** Those that are still to come. */
  readonly left: Arrival[];
  isWanted: boolean;
}

/** Takes pictures and sounds into the open deck. What a reload cuts short goes on after it. */
export class MediaFiles {
  readonly #desk: Desk;
  readonly #shelf: Shelf;
  readonly #batches = new Set<Batch>();

  constructor(desk: Desk, shelf: Shelf) {
    this.#desk = desk;
    this.#shelf = shelf;
    let id: string | undefined;
    desk.watch(() => {
      if (id !== desk.id) void this.#resume(desk.id, id === undefined);
      id = desk.id;
    });
    desk.actor.subscribe(() => this.#followUndo());
  }

  /** Fills a column down from `place`, or else goes by the files' names. It is one step to undo. */
  addAll(files: readonly File[], place?: Place): void {
    const { draft } = this.#desk;
    const step = newArrivalKey();
    const named = files.filter((file) => placeNamed(draft, file.name, mediumOf(file))).length;
    const isAimed =
      files.length === 1 && !draft.rows.some((row) => row.id === place?.id && isBlank(row));
    const column = place && (isAimed || 2 * named < files.length) ? place : undefined;
    // Each file has its row from the start, so that one which fails shifts no other.
    const blanks = files.map(() => ({}));
    try {
      this.#desk.beginStep(step, column && fillColumn(column, blanks));
    } catch (error) {
      warn(messageOf(error));
      return;
    }
    const { rows } = this.#desk.draft;
    const first = rows.findIndex(({ id }) => id === column?.id);
    const arrivals = files.map((file, index) =>
      this.arrivalOf(
        file,
        mediumOf(file),
        column && { ...column, id: rows[first + index]?.id ?? 0 },
      ),
    );
    void keep(this.#shelf, arrivals);
    void this.#addInTurn(arrivals, step);
  }

  arrivalOf(file: File, kind: Arrival['kind'], place?: Place): Arrival {
    return { key: newArrivalKey(), draftId: this.#desk.id, file, kind, place };
  }

  /** For a recording that is still growing. */
  keep(arrival: Arrival): void {
    void keep(this.#shelf, [arrival]);
  }

  /** Rejects if the file can't be used. */
  async addOne(arrival: Arrival): Promise<void> {
    this.keep(arrival);
    this.#desk.beginStep(arrival.key);
    await this.#run([arrival], arrival.key, (batch) => this.#add(batch, arrival));
  }

  async #resume(id: string, isFirst: boolean): Promise<void> {
    const loss = lossOf(isFirst ? await lostFiles(this.#shelf) : []);
    const arrivals = await waiting(this.#shelf, id);
    if (arrivals.length && id === this.#desk.id) {
      const step = newArrivalKey();
      this.#desk.beginStep(step);
      await this.#addInTurn(arrivals, step, mediaIn(this.#desk.draft), loss);
    } else if (loss[0]) warn(loss[0]);
  }

  /** Files that are undone still arrive, for Redo, but a reload must not bring them back. */
  #followUndo(): void {
    for (const batch of this.#batches) {
      const state = stateOf(this.#desk.history, batch.step);
      if (batch.isWanted === (state === 'done')) continue;
      batch.isWanted = state === 'done';
      void (batch.isWanted ? keep : forget)(this.#shelf, [...batch.left]);
      if (state === 'undone') tell('Adding the files is undone. Redo brings them back.');
    }
  }

  #run(
    arrivals: readonly Arrival[],
    step: string,
    work: (batch: Batch) => Promise<unknown>,
  ): Promise<void> {
    const desk = this.#desk;
    const { id } = desk;
    const batch: Batch = { step, left: [...arrivals], isWanted: true };
    this.#batches.add(batch);
    return desk.queue(async () => {
      // Another deck was about to open when they came.
      if (id !== desk.id && stateOf(desk.history, step) === 'gone') desk.beginStep(step);
      try {
        await work(batch);
      } finally {
        this.#batches.delete(batch);
        desk.finishStep(step);
      }
    });
  }

  #addInTurn(
    arrivals: readonly Arrival[],
    step: string,
    known?: ReadonlySet<string>,
    loss: readonly string[] = [],
  ): Promise<void> {
    return this.#run(arrivals, step, async (batch) => {
      const problems: string[] = [];
      let replaced = 0;
      goTo('pairs');
      // One at a time, as a decoded photo takes 50 MB.
      for (const [index, arrival] of arrivals.entries()) {
        if (stateOf(this.#desk.history, step) === 'gone') break;
        if (batch.isWanted) tell(`Adding ${index + 1} of ${arrivals.length}…`);
        try {
          const replaces = replacesOne(arrival, this.#desk.draft);
          // The first may have been saved just before the reload.
          if ((await this.#add(batch, arrival, index ? undefined : known)) && replaces) replaced++;
        } catch (error) {
          problems.push(messageOf(error));
        }
      }
      const added = `${counted(arrivals.length - problems.length, 'file')} added.`;
      const swaps = replaced ? ` ${replaced} replaced what was there. Undo takes that back.` : '';
      const lines = [...(batch.isWanted ? [added + swaps, ...new Set(problems)] : []), ...loss];
      if (lines.length) (problems.length || loss.length ? warn : tell)(lines.join('\n'));
    });
  }

  /** Gives `false` for one that is `known`. */
  async #add(batch: Batch, arrival: Arrival, known?: ReadonlySet<string>): Promise<boolean> {
    let isNew: boolean;
    try {
      const url = await converters[arrival.kind](arrival.file);
      isNew = !known?.has(url);
      if (isNew) this.#desk.growStep(batch.step, editFor(arrival, url));
    } catch (error) {
      // Safari fails the file that it is reading as a reload begins, so only a page that lives on gives it up.
      setTimeout(() => forget(this.#shelf, [arrival]), LEAVING_MS);
      throw error;
    } finally {
      batch.left.shift();
    }
    await forget(this.#shelf, [arrival], this.#desk.settled());
    return isNew;
  }
}
