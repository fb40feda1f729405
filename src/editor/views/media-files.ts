import type { Desk } from '../desk.js';
import { isPicture, pictureOf } from '../media/pictures.js';
import { isSound, soundOf, soundOfRecording } from '../media/sounds.js';
import { isBlank, mediaIn, type Place } from '../model/draft.js';
import { addPairs, type Edit, fillColumn, setCell, setSettings } from '../model/edits.js';
import { placeNamed, wordIn } from '../model/file-words.js';
import { type Arrival, forget, keep, newArrivalKey, waiting } from '../store/arrivals.js';
import type { Shelf } from '../store/shelf.js';
import { counted, messageOf } from './controls.js';
import { tell, warn } from './notice.js';
import { goTo } from './steps.js';

export const isMedium = (file: File): boolean => isPicture(file) || isSound(file);

export const mediumOf = (file: File): 'image' | 'audio' => (isSound(file) ? 'audio' : 'image');

const converters = {
  image: pictureOf,
  back: pictureOf,
  audio: soundOf,
  recording: soundOfRecording,
};

function editFor({ kind, place, file }: Arrival, url: string): Edit {
  if (kind === 'back') return setSettings(() => ({ backImage: url }));
  const medium = kind === 'image' ? kind : 'audio';
  return (draft) => {
    const isThere = draft.rows.some(({ id }) => id === place?.id);
    const target = isThere ? place : placeNamed(draft, file.name, medium);
    const cell = { [medium]: url };
    return (target ? setCell(target, cell) : addPairs([[cell, { text: wordIn(file.name) }]]))(
      draft,
    );
  };
}

/** Takes pictures and sounds into the open deck. What a reload cuts short goes on after it. */
export class MediaFiles {
  readonly #desk: Desk;
  readonly #shelf: Shelf;

  constructor(desk: Desk, shelf: Shelf) {
    this.#desk = desk;
    this.#shelf = shelf;
    let id: string | undefined;
    desk.watch(() => {
      if (id !== desk.id) void this.#resume(desk.id);
      id = desk.id;
    });
  }

  /** Fills a column down from `place`, or else goes by the files' names. It is one step to undo. */
  addAll(files: readonly File[], place?: Place): void {
    const { draft } = this.#desk;
    const step = newArrivalKey();
    const named = files.filter((file) => placeNamed(draft, file.name, mediumOf(file))).length;
    const isAimed =
      files.length === 1 && !draft.rows.some((row) => row.id === place?.id && isBlank(row));
    const column = place && (isAimed || 2 * named < files.length) ? place : undefined;
    try {
      // Each file has its row from the start, so that one which fails shifts no other.
      if (column)
        this.#desk.edit(
          fillColumn(
            column,
            files.map(() => ({})),
          ),
          step,
        );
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
  addOne(arrival: Arrival): Promise<void> {
    this.keep(arrival);
    return this.#desk.queue(() => this.#add(arrival));
  }

  async #resume(id: string): Promise<void> {
    const arrivals = await waiting(this.#shelf, id);
    if (arrivals.length && id === this.#desk.id)
      await this.#addInTurn(arrivals, newArrivalKey(), mediaIn(this.#desk.draft));
  }

  #addInTurn(
    arrivals: readonly Arrival[],
    step: string,
    known?: ReadonlySet<string>,
  ): Promise<void> {
    return this.#desk.queue(async () => {
      const problems: string[] = [];
      goTo('pairs');
      // One at a time, as a decoded photo takes 50 MB.
      for (const [index, arrival] of arrivals.entries()) {
        tell(`Adding ${index + 1} of ${arrivals.length}…`);
        // The first may have been saved just before the reload.
        await this.#add(arrival, step, index ? undefined : known).catch((error) =>
          problems.push(messageOf(error)),
        );
      }
      const news = `${counted(arrivals.length - problems.length, 'file')} added.`;
      (problems.length ? warn : tell)([news, ...new Set(problems)].join('\n'));
    });
  }

  async #add(arrival: Arrival, step?: string, known?: ReadonlySet<string>): Promise<void> {
    try {
      const url = await converters[arrival.kind](arrival.file);
      if (!known?.has(url)) this.#desk.edit(editFor(arrival, url), step);
      await this.#desk.settled();
    } finally {
      await forget(this.#shelf, arrival);
    }
  }
}
