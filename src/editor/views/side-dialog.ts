import { createActor } from 'xstate';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { recorderMachine } from '../media/recorder-machine.js';
import type { Place } from '../model/draft.js';
import { removeMedium, setCell, setRow } from '../model/edits.js';
import type { Arrival } from '../store/arrivals.js';
import { button, dialog, element, messageOf, setValue } from './controls.js';
import { chooseFiles } from './files.js';
import { type MediaFiles, mediumOf } from './media-files.js';
import { warn } from './notice.js';
import { SIDE_NAMES } from './row-view.js';

/** One side's picture, sound and other right answers, and its pair's note. */
export class SideDialog {
  readonly #dialog = dialog('side');
  readonly #problem = element('p', 'side-problem');
  readonly #recorder = createActor(recorderMachine);
  readonly #desk: Desk;
  readonly #media: MediaFiles;
  #place: Place = { id: 0, column: 0 };
  #audio: string | undefined;

  constructor(desk: Desk, media: MediaFiles) {
    this.#media = media;
    this.#desk = desk;
    for (const medium of ['image', 'audio'] as const) {
      const accept = medium === 'image' ? 'image/*' : 'audio/*,.mp3,.m4a,.wav';
      button(`choose-${medium}`, () =>
        chooseFiles({ accept }, ([file]) => this.take(file, medium)),
      );
      button(`remove-${medium}`, () => {
        desk.edit(removeMedium(this.#place, medium));
        element('button', `choose-${medium}`).focus();
      });
    }
    const [also, note] = [element('textarea', 'also'), element('textarea', 'note')];
    also.addEventListener('input', () =>
      desk.edit(
        setCell(this.#place, { also: also.value.split('\n') }),
        `${this.#place.id} ${this.#place.column} also`,
      ),
    );
    note.addEventListener('input', () =>
      desk.edit(setRow(this.#place.id, { note: note.value }), `${this.#place.id} note`),
    );
    this.#wireRecorder();
    desk.watch(() => this.#dialog.open && this.#render());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  get place(): Place {
    return this.#place;
  }

  open(place: Place): void {
    this.#place = place;
    showText(this.#problem, '');
    this.#render();
    if (!this.isOpen) this.#dialog.showModal();
  }

  take(file: File, medium = mediumOf(file)): void {
    this.#add(this.#media.arrivalOf(file, medium, this.#place));
  }

  #add(arrival: Arrival): void {
    showText(this.#problem, '');
    this.#media.addOne(arrival).catch((error) => this.#report(messageOf(error)));
  }

  #wireRecorder(): void {
    const recorder = this.#recorder;
    // A recording can end after the dialog has closed, or has opened for another side.
    const begin = (): Arrival => this.#media.arrivalOf(new File([], ''), 'recording', this.#place);
    let arrival = begin();
    const holding = (recording: Blob): Arrival => ({ ...arrival, file: new File([recording], '') });
    const record = button('record', () => {
      if (recorder.getSnapshot().matches('idle')) arrival = begin();
      showText(this.#problem, '');
      recorder.send({ type: 'press' });
    });
    recorder.on('grown', ({ recording }) => this.#media.keep(holding(recording)));
    recorder.on('stopped', ({ recording }) => this.#add(holding(recording)));
    recorder.on('failed', ({ message }) => this.#report(message));
    let wasLive = false;
    recorder.subscribe((snapshot) => {
      if (wasLive !== snapshot.matches('live'))
        this.#desk.actor.send({ type: wasLive ? 'job.end' : 'job.begin' });
      wasLive = snapshot.matches('live');
      const isAsking = snapshot.matches({ live: 'asking' });
      const isLive = snapshot.matches('live') && !isAsking;
      setText(
        record,
        isAsking ? 'Waiting for the microphone…' : isLive ? 'Stop recording' : 'Record',
      );
      setAttribute(record, 'class', isLive && 'live');
      setAttribute(record, 'aria-disabled', !snapshot.can({ type: 'press' }) && 'true');
    });
    recorder.start();
    this.#dialog.addEventListener('close', () => {
      recorder.send({ type: 'cancel' });
      this.#dialog.querySelector('audio')?.pause();
    });
  }

  #report(message: string): void {
    if (this.isOpen) showText(this.#problem, message);
    else warn(message);
  }

  #render(): void {
    const { rows } = this.#desk.draft;
    const { id, column } = this.#place;
    const index = rows.findIndex((row) => row.id === id);
    if (index < 0) this.#dialog.close();
    const { text, image, audio, also = [] } = rows[index]?.cells[column] ?? {};
    const title = `Pair ${index + 1}, ${SIDE_NAMES[column]}${text ? `: ${text}` : ''}`;
    setText(element('h2', 'side-title'), title);
    setValue(element('textarea', 'also'), also.join('\n'));
    setValue(element('textarea', 'note'), rows[index]?.note ?? '');
    setAttribute(element('img', 'side-image'), 'src', image);
    element('img', 'side-image').hidden = element('button', 'remove-image').hidden = !image;
    element('div', 'side-audio').hidden = element('button', 'remove-audio').hidden = !audio;
    if (audio !== this.#audio)
      element('div', 'side-audio').replaceChildren(create('audio', { controls: true, src: audio }));
    this.#audio = audio;
  }
}
