import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { GameError } from '../../common/game-error.js';
import { randomId } from '../tokens.js';

/** With no name, it leaves nothing behind however the process ends. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `match-game-${randomId(12)}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}

/** Keeps large bodies on disk while they arrive, so that a slow one holds no memory and no turn. */
export class Spool {
  readonly #mostBytes: number;
  readonly #bytesOf = new Map<Readable, number>();
  /** Oldest first, which is the order in which they give way. */
  readonly #arriving = new Set<Readable>();
  #bytes = 0;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  /** Calls `use` once the whole body is here. `checkSize` throws to refuse it. */
  async receive(
    body: Readable,
    checkSize: (bytes: number) => void,
    use: (read: () => Promise<string>) => Promise<void>,
  ): Promise<void> {
    const file = await namelessFile();
    try {
      let size = 0;
      for await (const chunk of chunksOf(body)) {
        size += chunk.length;
        checkSize(size);
        this.#grow(body, chunk.length);
        await file.appendFile(chunk);
      }
      this.#arriving.delete(body);
      await use(() => text(file.createReadStream({ start: 0, autoClose: false })));
    } finally {
      this.#forget(body);
      await file.close();
    }
  }

  #grow(body: Readable, bytes: number): void {
    this.#bytes += bytes;
    this.#bytesOf.set(body, (this.#bytesOf.get(body) ?? 0) + bytes);
    for (const oldest of this.#arriving.add(body)) {
      if (this.#bytes <= this.#mostBytes) return;
      if (oldest === body)
        throw new GameError('server-full', 'Too many decks are arriving. Try again shortly.');
      this.#forget(oldest);
      oldest.destroy();
    }
  }

  #forget(body: Readable): void {
    this.#bytes -= this.#bytesOf.get(body) ?? 0;
    this.#bytesOf.delete(body);
    this.#arriving.delete(body);
  }
}

/** The connection outlives a refusal, so that it can carry it. */
async function* chunksOf(body: Readable): AsyncGenerator<Buffer> {
  try {
    yield* body.iterator({ destroyOnReturn: false });
  } catch {
    throw new GameError('bad-message', 'The upload was cut off.');
  }
}
