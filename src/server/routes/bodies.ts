import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { GameError } from '../../common/game-error.js';
import type { ServerContext } from '../context.js';
import { uploadedJson } from '../decks/uploads.js';
import type { Caller } from '../traffic.js';

export type Env = { Bindings: HttpBindings; Variables: { caller: Caller } };
type DeckEnv = Env & { Variables: { body: unknown } };

/** Even a body for every connection at once is little memory at this size. */
const UNQUEUED_BYTES = 16_000;

export function smallBody({ limits }: ServerContext): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize: limits.messageBytes,
    onError() {
      throw new GameError('too-large', `A request may have at most ${limits.messageBytes} bytes.`);
    },
  });
}

/** Sets `body` to the request's JSON. A body that says it is too large is refused unread. */
export function deckBody(context: ServerContext): MiddlewareHandler<DeckEnv> {
  const { limits, rooms, spool, uploads } = context;
  function checkSize(bytes: number): void {
    if (bytes <= limits.deckBytes + limits.messageBytes) return;
    const megabytes = Number((limits.deckBytes / 2 ** 20).toFixed(2));
    throw new GameError(
      'too-large',
      `A room takes a deck of at most ${megabytes} MB. Use fewer or smaller pictures and sounds.`,
    );
  }
  return async (c, next) => {
    async function answer(read: () => Promise<string>): Promise<void> {
      c.set('body', uploadedJson(await read()));
      await next();
      // The request may outlive its turn.
      c.set('body', undefined);
    }
    const length = Number(c.req.header('content-length'));
    checkSize(length || 0);
    if (length <= UNQUEUED_BYTES) return answer(() => c.req.text());
    await rooms.checkSpace(1);
    await spool.receive(c.env.incoming, checkSize, (read) =>
      uploads.run(c.var.caller.address, () => answer(read)),
    );
  };
}
