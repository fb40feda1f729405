import { EventEmitter, once } from 'node:events';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { GameError } from '../../common/game-error.js';
import { checkDeck, type Deck } from '../../deck/deck.js';
import { boundedJson } from '../../deck/json.js';
import { checkMedia } from './media.js';

/** Lets a few large bodies be in memory at once, and one from each address. The rest wait. */
export class UploadQueue {
  readonly #most: number;
  readonly #reading = new Set<string>();
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(most: number) {
    this.#most = most;
  }

  async run(address: string, read: () => Promise<unknown>): Promise<void> {
    while (this.#reading.has(address) || this.#reading.size >= this.#most)
      await once(this.#changes, 'freed');
    this.#reading.add(address);
    try {
      await read();
    } finally {
      this.#reading.delete(address);
      this.#changes.emit('freed');
    }
  }
}

export function uploadedJson(text: string): unknown {
  try {
    return boundedJson(text);
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new GameError('bad-message', 'That message is not JSON.');
  }
}

export interface Upload {
  readonly deck: Deck;
  /** Its JSON in gzip, as it is stored and sent. */
  readonly packed: Uint8Array;
}

/** Throws an error that names what is wrong with the deck or its media. */
export async function checkUpload(data: unknown): Promise<Upload> {
  const deck = checkDeck(data);
  await checkMedia(deck);
  return { deck, packed: await promisify(gzip)(JSON.stringify(deck), { level: 1 }) };
}
