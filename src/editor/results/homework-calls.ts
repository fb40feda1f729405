// The teacher's side of homework on a game server.
import { fingerprintOf } from '../../common/fingerprint.js';
import type { GameError } from '../../common/game-error.js';
import { checkDeck, type Deck } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { callServer } from '../../online/api.js';
import { checkDeckSize, fetchDeck } from '../../online/decks.js';
import type { HomeworkNotice, HomeworkResults } from '../../results/homework.js';
import { deckOf, draftOf } from '../model/draft.js';
import { changeResults, readResults, type SetHomework } from './results-store.js';

type Key = Pick<SetHomework, 'server' | 'room' | 'token'>;

const ask = <Answer>({ server, room, token }: Key, what: string, body = {}): Promise<Answer> =>
  callServer(server, `api/homework/${room}/${what}`, { ...body, token });

export function remember(
  deck: Deck,
  { server, token }: Omit<Key, 'room'>,
  notice: HomeworkNotice,
): Promise<void> {
  const { room, code, dueAt, keptUntil, edition } = notice;
  const homework = {
    server,
    room,
    code,
    token,
    dueAt,
    keptUntil,
    edition,
    uploaded: fingerprintOf(deck),
  };
  return changeResults(idOf(deck), (results) => ({ ...results, homework }));
}

const forget = (deckId: string): Promise<void> =>
  changeResults(deckId, ({ homework, ...results }) => results);

export async function setHomework(server: string, deck: Deck, dueAt: number | null): Promise<void> {
  checkDeckSize(deck);
  const set = await callServer<HomeworkNotice & Key>(server, 'api/homework', { deck, dueAt });
  await remember(deck, { ...set, server }, set);
}

export async function correctHomework(
  homework: SetHomework,
  deck: Deck,
  dueAt: number | null,
): Promise<void> {
  checkDeckSize(deck);
  const isChanged = fingerprintOf(deck) !== homework.uploaded;
  const notice = await ask<HomeworkNotice>(homework, 'correct', {
    dueAt,
    deck: isChanged ? deck : undefined,
  });
  await remember(deck, homework, isChanged ? notice : { ...notice, edition: homework.edition });
}

/** Gives `undefined` if the homework has gone from the server. What had been collected stays. */
export async function collect(
  deckId: string,
  homework: SetHomework,
): Promise<HomeworkNotice | undefined> {
  try {
    const { arrivals, ...notice } = await ask<HomeworkResults>(homework, 'results');
    const { room, dueAt, keptUntil } = notice;
    const fresh = arrivals.map(({ code, at }) => ({
      code,
      room,
      isLate: at > (dueAt ?? Infinity),
    }));
    await changeResults(deckId, (results) => ({
      ...results,
      arrivals: [...results.arrivals.filter((each) => each.room !== room), ...fresh],
      homework:
        results.homework?.room === room
          ? { ...results.homework, dueAt, keptUntil }
          : results.homework,
    }));
    return notice;
  } catch (error) {
    if ((error as GameError).code !== 'no-room') throw error;
    await forget(deckId);
  }
}

export async function deleteHomework(deckId: string, homework: SetHomework): Promise<void> {
  if (!(await collect(deckId, homework))) return;
  await ask(homework, 'delete');
  await forget(deckId);
}

/** Whoever has this link is the homework's teacher. The key is in the hash, which no server logs. */
export const teacherLinkOf = ({ room, token }: Key, site: string): string =>
  `${site}dist/site/make.html#teacher=${room}.${token}`;

export function keyInLink(text: string): Key | undefined {
  const [, server, room, token] =
    /^(https?:\/\/\S*\/)dist\/site\/make\.html#teacher=([\w-]+)\.([\w-]+)\W*$/.exec(
      text.trim().slice(0, 2000),
    ) ?? [];
  return server && room && token ? { server, room, token } : undefined;
}

export async function deckAt({ server, room }: Key): Promise<Deck> {
  const deck = checkDeck(await fetchDeck(server, room));
  return { ...deck, id: idOf(deck) };
}

/** Makes this browser a teacher of that homework too, and gives its deck. */
export async function takeOver(key: Key): Promise<Deck> {
  const notice = await ask<HomeworkResults>(key, 'results');
  const deck = await deckAt(key);
  const { homework } = await readResults(idOf(deck));
  if (homework?.room !== key.room) await remember(deckOf(draftOf(deck)) ?? deck, key, notice);
  return deck;
}
