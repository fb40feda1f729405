import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import type { ServerContext } from '../context.js';
import { problemOf } from '../problems.js';
import { noSuchRoom } from '../rooms/record.js';
import type { Env } from './bodies.js';

/** The deck of any kind of room. */
export function deckRoutes({ store, log }: ServerContext): Hono<Env> {
  return new Hono<Env>().get('/rooms/:room/deck', async (c) => {
    const room = c.req.param('room');
    const deck = /^[\w-]+$/.test(room) && (await store.rooms.deckOf(room));
    if (!deck) throw noSuchRoom();
    const etag = `"${deck.edition}-${deck.size}"`;
    // A browser must find out once a deck has been corrected or deleted.
    c.header('cache-control', 'private, no-cache');
    c.header('etag', etag);
    if (c.req.header('if-none-match')?.includes(etag)) return c.body(null, 304);
    c.header('content-type', 'application/json');
    c.header('content-encoding', 'gzip');
    c.header('content-length', String(deck.size));
    c.header('x-content-type-options', 'nosniff');
    c.header('content-security-policy', "sandbox; default-src 'none'");
    const { address, seat } = c.var.caller;
    return stream(
      c,
      async (body) => {
        let sent = 0;
        for await (const part of store.rooms.deckParts(room, seat ?? address)) {
          if (body.aborted) return;
          sent += part.length;
          if (sent > deck.size) break;
          await body.write(part);
          if (sent === deck.size) return;
        }
        // It was corrected or deleted meanwhile.
        throw noSuchRoom();
      },
      async (error) => {
        problemOf(error, log);
        // Hono would end the answer as if it were whole, and a browser would keep it.
        c.env.outgoing.destroy();
      },
    );
  });
}
