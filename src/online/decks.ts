// A deck on its way to a room, and back from it.
import { GameError } from '../common/game-error.js';
import type { Deck, DeckPair } from '../deck/deck.js';
import type { Side } from '../deck/sides.js';
import { dataUrlOf } from '../dom/data-url.js';
import { answerOf } from './api.js';

const MAX_MEGABYTES = 10;
/** A whole class may share one slow link, so a download ends only when nothing has come for this long. */
const STALL_MS = 30_000;

/**
 * A copy whose pictures and sounds other devices can load: relative addresses are resolved against
 * `base`, and `blob:` URLs become `data:` URLs. Throws a `GameError` if it is too large for a room.
 */
export async function portable<Given extends Pick<Deck, 'pairs' | 'backImage'>>(
  deck: Given,
  base: string,
): Promise<Given> {
  let mediaBytes = 0;
  async function addressOf(url: string): Promise<string> {
    const address = await portableAddress(url, base);
    mediaBytes += address.length;
    checkSize(mediaBytes);
    return address;
  }
  const sideOf = async (side: Side): Promise<Side> =>
    typeof side === 'string'
      ? side
      : {
          ...side,
          ...(side.image && { image: await addressOf(side.image) }),
          ...(side.audio && { audio: await addressOf(side.audio) }),
        };
  const pairs: DeckPair[] = [];
  for (const [first, second, ...details] of deck.pairs)
    pairs.push([await sideOf(first), await sideOf(second), ...details]);
  const copy = {
    ...deck,
    pairs,
    ...(deck.backImage && { backImage: await addressOf(deck.backImage) }),
  };
  checkDeckSize(copy);
  return copy;
}

/** Throws a `GameError` for a deck that no room takes. */
export function checkDeckSize(deck: object): void {
  checkSize(new Blob([JSON.stringify(deck)]).size);
}

async function portableAddress(url: string, base: string): Promise<string> {
  if (/^data:/i.test(url)) return url;
  let blob: Blob;
  try {
    const { protocol, href } = new URL(url, base);
    if (protocol !== 'blob:') return href;
    blob = await (await fetch(href)).blob();
  } catch {
    throw new GameError('invalid-media', `The picture or sound at ${url} can't be read.`);
  }
  checkSize(blob.size);
  return dataUrlOf(blob);
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 2 ** 20) return;
  throw new GameError(
    'too-large',
    `A room takes a deck of at most ${MAX_MEGABYTES} MB. Use fewer or smaller pictures and sounds.`,
  );
}

/**
 * The deck that a room was made with. With a seat's token, the download is charged to that seat.
 * Throws a `GameError`, which is `no-server` if worth trying again.
 */
export async function fetchDeck(server: string, room: string, token?: string): Promise<unknown> {
  const download = new AbortController();
  const { signal } = download;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function waitAgain(): void {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(), STALL_MS);
  }
  const watch = new TransformStream({
    transform(chunk, output) {
      waitAgain();
      output.enqueue(chunk);
    },
  });
  waitAgain();
  const headers = token ? { 'seat-token': token } : undefined;
  const watched = fetch(`${server}api/rooms/${room}/deck`, { signal, headers }).then(
    ({ body, status }) => new Response(body?.pipeThrough(watch), { status }),
  );
  return answerOf(server, watched).finally(() => clearTimeout(timer));
}
