import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import { sidesOf } from '../../deck/deck.js';
import { outlineOf } from '../../deck/outline.js';
import { appearanceOf } from '../../deck/sides.js';
import { checkDeal } from '../../match/core/deal.js';
import { newRace } from '../../race/race.js';
import type { ServerContext } from '../context.js';
import { checkUpload, uploadedJson } from '../decks/uploads.js';
import { checked, jsonOf, raceRequest, roomRequest } from '../messages.js';
import { problemOf } from '../problems.js';
import { newTimedDuel } from '../rooms/duel-judge.js';
import { secretSeed } from '../rooms/race-judge.js';
import { hostedBy, noSuchRoom } from '../rooms/record.js';
import { deckBody, type Env, smallBody } from './bodies.js';

/** Rooms for Battleship and races, and any room's deck. */
export function roomRoutes(context: ServerContext): Hono<Env> {
  const { names, rooms, store, log } = context;
  return new Hono<Env>()
    .post('/rooms', smallBody(context), async (c) => {
      const { token, ...options } = checked(roomRequest, jsonOf(await c.req.text()));
      const host = await names.playerFor(token);
      const state = options.game === 'race' ? newRace(secretSeed()) : newTimedDuel(options.size);
      const room = await rooms.create(
        hostedBy(host, options.game, state, rooms.present()),
        c.var.address,
      );
      return c.json({ room }, 201);
    })
    .post('/races', deckBody(context), async (c) => {
      const {
        token,
        pairs: given,
        ...settings
      } = checked(raceRequest, uploadedJson(await c.req.text()));
      const host = await names.playerFor(token);
      const upload = given ? await checkUpload({ pairs: given }) : undefined;
      const { variant, rows, columns, pairs } = checkDeal({
        ...settings,
        pairs: upload?.deck.pairs.map(sidesOf),
        seed: 0,
      });
      const board = {
        variant,
        rows,
        columns,
        ...(pairs && { pairs: outlineOf(pairs, appearanceOf) }),
      };
      const record = hostedBy(host, 'race', { ...newRace(secretSeed()), board }, rooms.present());
      return c.json(
        { room: await rooms.create(record, c.var.address, { deck: upload?.packed }) },
        201,
      );
    })
    .get('/rooms/:room/deck', async (c) => {
      const room = c.req.param('room');
      const deck = /^[\w-]+$/.test(room) && (await store.rooms.deckOf(room));
      if (!deck) throw noSuchRoom();
      const etag = `"deck${deck.edition || ''}"`;
      // A browser must find out once a deck has been corrected or deleted.
      c.header('cache-control', 'private, no-cache');
      c.header('etag', etag);
      if (c.req.header('if-none-match')?.includes(etag)) return c.body(null, 304);
      c.header('content-type', 'application/json');
      c.header('content-encoding', 'gzip');
      c.header('x-content-type-options', 'nosniff');
      c.header('content-security-policy', "sandbox; default-src 'none'");
      return stream(
        c,
        async (body) => {
          for await (const part of store.rooms.deckParts(room)) {
            if (body.aborted) return;
            await body.write(part);
          }
        },
        async (error) => void problemOf(error, log),
      );
    });
}
