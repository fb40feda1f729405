import { LIMITS } from '../../deck/read/index.js';
import type { Place } from '../model/draft.js';
import type { CodeIntake } from '../results/code-intake.js';
import { isBackup } from '../store/backup.js';
import { button, messageOf } from './controls.js';
import type { DecksDialog } from './decks-dialog.js';
import { chooseFiles } from './files.js';
import { isMedium, type MediaFiles } from './media-files.js';
import { warn } from './notice.js';
import type { ReadingDialog } from './reading-dialog.js';
import { placeOf } from './row-view.js';
import type { SideDialog } from './side-dialog.js';
import { isAt } from './steps.js';

interface Takers {
  readonly reading: ReadingDialog;
  readonly side: SideDialog;
  readonly codes: CodeIntake;
  readonly media: MediaFiles;
  readonly decks: DecksDialog;
}

/** Sends whatever is chosen, dropped or pasted to where it belongs. */
export function takeInput({ reading, side, codes, media, decks }: Takers): void {
  async function openList(file: File): Promise<void> {
    if (await isBackup(file)) return decks.restore(file);
    // One byte past the limit is enough for the reader to refuse it, in its own words.
    const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
    reading.open({ name: file.name, bytes });
  }

  function takeFiles(files: readonly File[], place?: Place): void {
    const [first] = files;
    if (!first) return;
    if (side.isOpen) side.take(first);
    else if (isAt('results')) void codes.takeFiles(files);
    else if (files.some(isMedium)) media.addAll(files, place);
    else if (files.length > 1) warn('Open one list at a time.');
    else openList(first).catch((error) => warn(messageOf(error)));
  }

  button('show-paste', () => reading.openBox());
  button('open-file', () => chooseFiles({ multiple: true }, takeFiles));
  button('add-pictures', () =>
    chooseFiles({ accept: 'image/*', multiple: true }, (files) => media.addAll(files)),
  );

  document.addEventListener('paste', (event) => {
    const { clipboardData, target } = event;
    const text = clipboardData?.getData('text/plain') ?? '';
    const files = [...(clipboardData?.files ?? [])];
    const place = placeOf(target);
    const isInField = target instanceof Element && target.matches('input, textarea');
    // A spreadsheet or a word processor copies a picture of the text along with it.
    const isOfficeText =
      text && clipboardData?.types.includes('text/html') && !/^\w+:\S+$/.test(text);
    if (files.length && !isOfficeText) takeFiles(files, place);
    else if (document.querySelector('dialog[open]') || !text.trim()) return;
    // A whole chat would be slow to draw in the box.
    else if (isAt('results') && (!isInField || target.id === 'codes')) void codes.takeText(text);
    else if (place ? /[\t\n\r]/.test(text.trim()) : !isInField) reading.open({ text }, place);
    else return;
    event.preventDefault();
  });

  let marked: Element | null | undefined;
  function mark(target: EventTarget | null): void {
    marked?.classList.remove('drop');
    marked =
      target instanceof Element
        ? (target.closest('.cell') ?? document.querySelector('.sheet'))
        : null;
    marked?.classList.add('drop');
  }
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    mark(event.target);
  });
  document.addEventListener('dragleave', () => mark(null));
  document.addEventListener('drop', (event) => {
    mark(null);
    if (!event.dataTransfer?.files.length) return;
    // Or the browser would leave the editor to show the file.
    event.preventDefault();
    takeFiles([...event.dataTransfer.files], placeOf(event.target));
  });
}
