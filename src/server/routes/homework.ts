import { Hono } from 'hono';
import { GameError } from '../../common/game-error.js';
import { idOf } from '../../deck/identity.js';
import type { Homework, HomeworkNotice, HomeworkResults } from '../../results/homework.js';
import type { ServerContext } from '../context.js';
import { checkUpload } from '../decks/uploads.js';
import { checked, correctionRequest, handInRequest, homeworkRequest, jsonOf } from '../messages.js';
import { noSuchRoom, type RoomRecord } from '../rooms/record.js';
import { deckBody, type Env, smallBody } from './bodies.js';
import { openForTeacher, readAsTeacher } from './teachers.js';

const LATEST_DUE_MS = 366 * 86_400_000;

/** Setting homework, handing it in, and reading, correcting and deleting it. */
export function homeworkRoutes(context: ServerContext): Hono<Env> {
  const { rooms, codes, store, limits } = context;

  function keptUntilFor(dueAt: number | null): number {
    if ((dueAt ?? 0) > Date.now() + LATEST_DUE_MS)
      throw new GameError('invalid-date', 'The due date may be at most a year away.');
    return Math.max(Date.now(), dueAt ?? 0) + limits.homeworkMs;
  }

  async function noticeOf(room: string, { game, state }: RoomRecord): Promise<HomeworkNotice> {
    const { edition, keptUntil } = (await store.rooms.deckOf(room)) ?? {};
    if (game !== 'homework' || edition === undefined || !keptUntil) throw noSuchRoom();
    const { code, dueAt } = state as Homework;
    return { room, code, edition, dueAt, keptUntil };
  }

  return new Hono<Env>()
    .post('/homework', deckBody(context), async (c) => {
      const { deck: given, dueAt } = checked(homeworkRequest, c.var.body);
      const keptUntil = keptUntilFor(dueAt);
      const { deck, packed } = await checkUpload(given);
      const stateFor = (code: string): Homework => ({
        code,
        deckId: idOf(deck),
        dueAt,
        pupils: [],
      });
      const extras = { deck: packed, keptUntil };
      const opened = await openForTeacher(
        context,
        c.var.caller.address,
        'homework',
        stateFor,
        extras,
      );
      return c.json({ ...opened, edition: 0, dueAt, keptUntil }, 201);
    })
    .get('/homework/:code', async (c) => {
      const room = await codes.roomFor(c.req.param('code'), c.var.caller.address);
      c.header('cache-control', 'no-store');
      return c.json(await noticeOf(room, await rooms.get(room).read()));
    })
    .post('/homework/:room/hand-in', smallBody(context), async (c) => {
      const room = c.req.param('room');
      const order = { ...checked(handInRequest, jsonOf(await c.req.text())), type: 'hand-in' };
      if (!/^[\w-]+$/.test(room)) throw noSuchRoom();
      await rooms.get(room).take('homework', order);
      return c.json({ room });
    })
    .post('/homework/:room/results', smallBody(context), async (c) => {
      const room = c.req.param('room');
      const record = await readAsTeacher(context, 'homework', room, jsonOf(await c.req.text()));
      const arrivals = (record.state as Homework).pupils.flatMap((pupil) => pupil.arrivals);
      return c.json({ ...(await noticeOf(room, record)), arrivals } satisfies HomeworkResults);
    })
    .post('/homework/:room/correct', deckBody(context), async (c) => {
      const room = c.req.param('room');
      const body = checked(correctionRequest, c.var.body);
      const { state } = await readAsTeacher(context, 'homework', room, body);
      const keptUntil = keptUntilFor(body.dueAt);
      const upload = body.deck ? await checkUpload(body.deck) : undefined;
      if (upload && idOf(upload.deck) !== (state as Homework).deckId)
        throw new GameError('invalid-deck', 'That is another deck. Set it as new homework.');
      await rooms.renew(room, c.var.caller.address, keptUntil, upload?.packed);
      const order = { type: 'due', dueAt: body.dueAt };
      return c.json(await noticeOf(room, await rooms.get(room).take('homework', order)));
    })
    .post('/homework/:room/delete', smallBody(context), async (c) => {
      const room = c.req.param('room');
      await readAsTeacher(context, 'homework', room, jsonOf(await c.req.text()));
      await rooms.delete(room);
      return c.json({ room });
    });
}
