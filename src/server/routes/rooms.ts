import { Hono } from 'hono';
import { sidesOf } from '../../deck/deck.js';
import { outlineOf } from '../../deck/outline.js';
import { appearanceOf } from '../../deck/sides.js';
import { checkDeal } from '../../match/core/deal.js';
import { newRace } from '../../race/race.js';
import type { ServerContext } from '../context.js';
import { checkUpload } from '../decks/uploads.js';
import { checked, jsonOf, raceRequest, roomRequest, tokenRequest } from '../messages.js';
import { newTimedDuel } from '../rooms/duel-judge.js';
import { secretSeed } from '../rooms/race-judge.js';
import { hostedBy, judgeOf, noSuchRoom } from '../rooms/record.js';
import { deckBody, type Env, smallBody } from './bodies.js';

/** Rooms for Battleship and races. */
export function roomRoutes(context: ServerContext): Hono<Env> {
  const { names, rooms } = context;
  return new Hono<Env>()
    .post('/rooms', smallBody(context), async (c) => {
      const { token, ...options } = checked(roomRequest, jsonOf(await c.req.text()));
      const host = await names.playerFor(token);
      const state = options.game === 'race' ? newRace(secretSeed()) : newTimedDuel(options.size);
      const room = await rooms.create(
        hostedBy(host, options.game, state, rooms.present()),
        c.var.caller.address,
      );
      return c.json({ room }, 201);
    })
    .post('/sight', smallBody(context), async (c) => {
      const { room, token } = checked(tokenRequest, jsonOf(await c.req.text()));
      const player = await names.playerFor(token);
      const record = await rooms.get(room).read();
      const seat = record.playerIds.indexOf(player.id);
      if (record.game !== 'battleship' || seat < 0) throw noSuchRoom();
      return c.json(judgeOf(record).sight(record.state, seat, Date.now()));
    })
    .post('/races', deckBody(context), async (c) => {
      const { token, pairs: given, ...settings } = checked(raceRequest, c.var.body);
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
        { room: await rooms.create(record, c.var.caller.address, { deck: upload?.packed }) },
        201,
      );
    });
}
