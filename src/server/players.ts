import { createHash, randomBytes } from 'node:crypto';
import { GameError } from '../common/game-error.js';
import type { Player, Store } from './store/store.js';

const MAX_NAME_LETTERS = 24;

export const randomId = (bytes: number): string => randomBytes(bytes).toString('base64url');

/** A token is 256 random bits, so a fast hash is enough. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Names that differ only in case, width or invisible characters are one name. */
function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\p{DI}\u2800]/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

function checkName(text: string): string {
  const name = text.normalize().replace(/\s+/g, ' ').trim();
  const isShort =
    name.length <= 100 && [...new Intl.Segmenter().segment(name)].length <= MAX_NAME_LETTERS;
  // Direction overrides would scramble the text around a name.
  if (isShort && keyOf(name) && !/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(name))
    return name;
  throw new GameError('invalid-name', `A name needs 1 to ${MAX_NAME_LETTERS} visible characters.`);
}

/** Issues a token for a new name, or confirms the one that holds it. */
export async function claimName(
  store: Store,
  text: string,
  held?: string,
): Promise<{ name: string; token: string }> {
  const name = checkName(text);
  const holder = held && (await store.playerByToken(hashOf(held)));
  if (holder && keyOf(holder.name) === keyOf(name)) return { name: holder.name, token: held };
  const token = randomId(32);
  if (await store.addPlayer({ id: randomId(12), name }, keyOf(name), hashOf(token)))
    return { name, token };
  throw new GameError('name-taken', 'Someone else already plays under that name. Choose another.');
}

export async function playerFor(store: Store, token: string): Promise<Player> {
  const player = await store.playerByToken(hashOf(token));
  if (player) return player;
  throw new GameError('bad-token', 'The server does not know this player. Enter a name again.');
}
