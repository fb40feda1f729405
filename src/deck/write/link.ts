// A deck in an address: `#deck=<version>.<deflated JSON in URL-safe Base64>.<check>`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fingerprintOf } from '../../common/fingerprint.js';
import { GameError } from '../../common/game-error.js';
import { checkDeck, type Deck, sidesOf } from '../deck.js';
import { boundedJson } from '../json.js';
import { partsOf } from '../sides.js';

const VERSION = 1;
/**
 * It also bounds what a link unpacks to: 12.4 MB, as deflate packs at most 1,032 to 1. A sound deck
 * of long, repeated texts comes near that, so a lower bound would break links that were shared.
 */
const MAX_CODE_LENGTH = 16_000;

/** `pageUrl` is the address of the site's `lesson.html`. Throws for a deck that a link can't carry. */
export function linkOf(deck: Deck, pageUrl: string): string {
  const data = textOnly(checkDeck(deck));
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }), true);
  const body = btoa(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const code = `${VERSION}.${body}.${checkOf(data)}`;
  checkLength(code);
  return `${pageUrl.replace(/#.*/s, '')}#deck=${code}`;
}

/** `undefined` for an address with no deck. Throws for one that is damaged, newer, too long or has media. */
export function deckInLink(url: string): Deck | undefined {
  const code = /^\S*?#deck=(\S*)/.exec(url.trim())?.[1];
  if (code === undefined) return undefined;
  // Chats often take a sentence's full stop or bracket for part of the link.
  const [, version, body = '', check] = /^(\d+)\.([\w-]+)\.([\da-z]+)/.exec(code) ?? [];
  if (Number.parseInt(code, 10) > VERSION)
    throw new GameError('link-newer', 'This link needs a newer version of this site.');
  checkLength(body);
  const data = Number(version) === VERSION ? unpacked(body, check) : undefined;
  if (data === undefined)
    throw new GameError('link-damaged', 'This link is damaged or cut short. Ask for it again.');
  return textOnly(checkDeck(data));
}

function checkLength(code: string): void {
  if (code.length <= MAX_CODE_LENGTH) return;
  throw new GameError(
    'link-too-long',
    'This deck is too long for a link. Split it, or share it as a file.',
  );
}

/** Deflate has no checksum, and one changed character could teach a wrong word. */
function checkOf(data: object): string {
  return fingerprintOf(data).replace('.', '');
}

function unpacked(body: string, check: string | undefined): unknown {
  try {
    const packed = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
    const data = boundedJson(strFromU8(inflateSync(packed))) as object;
    return checkOf(data) === check ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Media in a file are too long for a link, and an address would be fetched as the link opens. */
function textOnly(deck: Deck): Deck {
  const index = deck.pairs.findIndex((pair) =>
    sidesOf(pair)
      .map(partsOf)
      .some(({ image, audio }) => image || audio),
  );
  if (index < 0 && !deck.backImage) return deck;
  const cause =
    index < 0 ? 'the card back is a picture' : `pair ${index + 1} has a picture or a sound`;
  throw new GameError('link-media', `A link carries only text, and ${cause}. Share it as a file.`);
}
