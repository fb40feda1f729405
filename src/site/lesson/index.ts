// Plays the lesson that the address's hash holds or names.
import { createActor } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { idOf, storageKeyOf } from '../../deck/identity.js';
import { deckInLink } from '../../deck/write/link.js';
import { titleOf } from '../../deck/write/names.js';
import { LANGUAGE_ADDED } from '../../dom/languages.js';
import { fillIn } from '../../dom/messages.js';
import { create, setText, showText } from '../../dom/nodes.js';
import { isStaticSite } from '../../dom/static-site.js';
import type { MatchLesson } from '../../lesson/index.js';
import { showIn } from '../languages.js';
import { changeEntry, type Entry, entryFor, listEntries, readEntry } from '../lessons/library.js';
import { workOffline } from '../lessons/offline.js';
import { byId } from '../page.js';
import { courierMachine } from './courier-machine.js';
import { fetchHomework } from './homework.js';

const NO_SERVER =
  'Homework needs a game server, and this site has none. Open your teacher’s whole link in your browser’s address bar.';

const lesson: MatchLesson = create('match-lesson');
let shown: Entry | undefined;
let courier: ReturnType<typeof createActor<typeof courierMachine>> | undefined;

function tellPupil(): void {
  if (!shown) return;
  const { messages } = lesson;
  const dueAt = shown.homework?.dueAt;
  const date = dueAt && new Date(dueAt).toLocaleDateString(shown.deck.lang, { dateStyle: 'full' });
  const state = courier?.getSnapshot().value;
  showText(byId('due'), date ? fillIn(messages.dueOn, { date }) : '');
  setText(byId('to-lessons'), messages.myLessons);
  // Where it can't arrive by itself, the code's own line stands.
  const codeFor = state === 'arrived' ? messages.codeArrived : messages.codeUnsent;
  lesson.messages = state && state !== 'refused' ? { codeFor } : null;
}

/** With blocked storage the lesson plays all the same, and says that it isn't saved. */
function keep(change: (entry: Entry) => Entry): void {
  if (shown) changeEntry(shown.deck, change).catch(() => {});
}

function send(code: string): void {
  if (!courier) return;
  keep((kept) => ({ ...kept, unsent: [...kept.unsent, code] }));
  courier.send({ type: 'code', code });
}

/** Again for a corrected deck, in which the lesson keeps the pupil's place. */
function play(entry: Entry): void {
  const { deck, homework } = entry;
  const isNewRoom = homework?.room !== shown?.homework?.room;
  shown = entry;
  showIn(document.documentElement, [deck.lang ?? 'en']);
  document.title = byId('title').textContent = titleOf(deck);
  Object.assign(lesson, { deck, storageKey: storageKeyOf(deck) });
  document.getElementById('notice')?.replaceWith(lesson);
  byId('about').hidden = false;
  keep((kept) => ({ ...kept, deck, homework, openedAt: Date.now() }));
  if (isNewRoom) {
    courier?.stop();
    courier = createActor(courierMachine, { input: entry });
    courier.subscribe(tellPupil);
    courier.start();
    // A result from before this homework was set, or whose record has been cleared, has yet to arrive.
    if (lesson.code && !entry.unsent.length && entry.deliveredTo !== homework?.room)
      send(lesson.code);
  }
  tellPupil();
}

function explain(problem: string): void {
  byId('problem').textContent = problem;
  byId('notice').hidden = false;
}

/** A kept copy plays at once, and a corrected deck follows when it comes. */
async function playHomework(code: string, known: Entry | undefined): Promise<void> {
  if (isStaticSite()) return known ? play(known) : explain(NO_SERVER);
  if (known) play(known);
  else explain('Loading the homework…');
  try {
    play(await fetchHomework(code, known));
  } catch (error) {
    const { code: cause, message } = error as GameError;
    const gone =
      'There is no such homework. Check the link, or ask your teacher whether it has ended.';
    if (!known)
      explain(cause === 'no-room' ? gone : `${message} Check your connection, and reload.`);
  }
}

async function start(): Promise<void> {
  const [, kind, name = ''] = /^#(homework|kept)=([^&]*)/.exec(location.hash) ?? [];
  if (kind === 'homework') {
    const code = name.replace(/\W/g, '').toUpperCase();
    const entries = await listEntries().catch(() => []);
    return playHomework(
      code,
      entries.find(({ homework }) => homework?.code === code),
    );
  }
  const deck = deckInLink(location.href);
  const id = deck ? idOf(deck) : decodeURIComponent(name);
  const known = await readEntry(id).catch(() => undefined);
  if (deck && known?.homework) {
    // Results still go to the homework, whose own link will fetch its deck again.
    const homework = { ...known.homework, edition: -1 };
    return play({ ...known, deck: { ...deck, handIn: true }, homework });
  }
  if (known?.homework) return playHomework(known.homework.code, known);
  if (deck) return play(entryFor(deck));
  if (known) return play(known);
  explain(
    kind
      ? 'This lesson is no longer on this device.'
      : 'This address has no lesson in it. Ask for the whole link.',
  );
}

lesson.addEventListener('lesson-hand-in', ({ detail }) => send(detail.code));
addEventListener(LANGUAGE_ADDED, () => setTimeout(tellPupil));
addEventListener('online', () => courier?.send({ type: 'retry' }));
// Another link, opened in this tab, changes only the hash.
addEventListener('hashchange', () => location.reload());
start().then(workOffline, ({ message }: Error) => explain(message));
