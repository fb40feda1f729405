// My lessons: what this device has opened, and what is due.
import { pairIdsOf } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { titleOf } from '../../deck/write/names.js';
import { download } from '../../dom/download.js';
import { create, showText } from '../../dom/nodes.js';
import { dayOf, duePairs, readSchedule } from '../../lesson/core/schedule.js';
import { byId } from '../page.js';
import { type Entry, listEntries } from './library.js';
import { workOffline } from './offline.js';
import { fileOf, forget, lessonsInFile, progressIn, takeIn } from './progress-file.js';
import { sendCodes } from './sending.js';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const tell = (text: string): void => showText(byId('news'), text);

function dueIn(entry: Entry): number {
  try {
    const schedule = readSchedule(
      JSON.parse(progressIn(entry).schedule ?? 'null'),
      idOf(entry.deck),
    );
    return duePairs(schedule, pairIdsOf(entry.deck.pairs), dayOf(new Date())).length;
  } catch {
    // The lesson says what is wrong with it.
    return 0;
  }
}

const hasUnsent = ({ unsent }: Entry): boolean => unsent.length > 0;

/** Runs a pupil's action, and shows the list as it is afterwards. */
async function act(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
    draw(await listEntries());
  } catch (error) {
    const { name, message } = error as Error;
    tell(
      error instanceof DOMException
        ? `This browser’s storage is blocked or full (${name}).`
        : message,
    );
  }
}

function remove(entries: readonly Entry[], what: string): Promise<void> {
  const warning = entries.some(hasUnsent)
    ? ' A result has not reached your teacher yet, and would be lost.'
    : '';
  return act(async () => {
    if (confirm(`Remove ${what} from this device, with your progress?${warning}`))
      await Promise.all(entries.map(forget));
  });
}

function itemFor(entry: Entry, due: number): HTMLElement {
  const { deck, homework } = entry;
  const title = titleOf(deck);
  const facts = [
    `${deck.pairs.length} ${deck.pairs.length === 1 ? 'pair' : 'pairs'}`,
    homework && (homework.dueAt ? `Homework for ${dates.format(homework.dueAt)}` : 'Homework'),
    hasUnsent(entry)
      ? 'Your result has not arrived yet'
      : homework && entry.deliveredTo !== homework.room && 'Not handed in yet',
  ];
  const href = `dist/site/lesson.html#kept=${encodeURIComponent(idOf(deck))}`;
  const remover = create('button', { type: 'button', 'aria-label': `Remove ${title}` }, 'Remove');
  remover.addEventListener('click', () => remove([entry], `“${title}”`));
  return create(
    'li',
    {},
    create(
      'a',
      { href },
      create('bdi', {}, title),
      create('small', {}, facts.filter(Boolean).join(' · ')),
      due ? create('strong', {}, `${due} to review`) : '',
    ),
    remover,
  );
}

function draw(entries: readonly Entry[]): void {
  const rows = entries
    .map((entry) => ({ entry, due: dueIn(entry) }))
    .sort((a, b) => Math.sign(b.due) - Math.sign(a.due));
  const total = rows.reduce((sum, { due }) => sum + due, 0);
  const today = total
    ? `${total} ${total === 1 ? 'word is' : 'words are'} due for review today.`
    : 'Nothing is due today.';
  showText(
    byId('today'),
    rows.length ? today : 'A lesson appears here once you have opened its link on this device.',
  );
  byId('lesson-list').replaceChildren(...rows.map(({ entry, due }) => itemFor(entry, due)));
  byId('save-progress').hidden = byId('remove-all').hidden = !rows.length;
}

async function openFile(file: File): Promise<void> {
  const lessons = await lessonsInFile(file);
  const replaces = lessons.some(({ entry }) => progressIn(entry).place !== null);
  if (
    replaces &&
    !confirm('This device has progress in some of these lessons. Replace it with the file’s?')
  )
    return;
  for (const lesson of lessons) await takeIn(lesson);
  tell(`Lessons added: ${lessons.length}.`);
}

async function catchUp(): Promise<void> {
  await act(async () => {});
  await act(async () => Promise.all((await listEntries()).filter(hasUnsent).map(sendCodes)));
}

const chooser = byId<HTMLInputElement>('progress-file');
const link = byId<HTMLInputElement>('lesson-link');
byId('save-progress').addEventListener('click', () =>
  act(async () => download('my-lessons.json', fileOf(await listEntries()), 'application/json')),
);
byId('open-progress').addEventListener('click', () => chooser.click());
chooser.addEventListener('change', () => {
  const file = chooser.files?.[0];
  if (file) void act(() => openFile(file)).then(() => Object.assign(chooser, { value: '' }));
});
byId('remove-all').addEventListener('click', async () =>
  remove(await listEntries(), 'all these lessons'),
);
// On a home screen there is no address bar, and on an iPad the page there has storage of its own.
byId('add-lesson').addEventListener('submit', (event) => {
  event.preventDefault();
  const code = /(?:\/h\/|#homework=|^)([a-z]{6})\W*$/i.exec(link.value.trim())?.[1];
  const hash = /#deck=\S+/.exec(link.value)?.[0] ?? (code && `#homework=${code.toUpperCase()}`);
  if (hash) location.assign(`dist/site/lesson.html${hash}`);
  else tell('That is not a lesson’s link. Paste the whole link that your teacher sent.');
});
for (const type of ['online', 'pageshow']) addEventListener(type, catchUp);
document.addEventListener('visibilitychange', () => document.hidden || catchUp());
void workOffline();
