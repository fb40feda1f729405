import { randomInt } from 'node:crypto';
import { Hono } from 'hono';
import { type Classroom, newClassroom } from '../../class/core/classroom.js';
import { randomCode } from '../../class/core/codes.js';
import { lessonOf, RULES } from '../../class/core/course.js';
import { GameError } from '../../common/game-error.js';
import { looksOf } from '../../deck/lookalikes.js';
import { outlineOf } from '../../deck/outline.js';
import type { ServerContext } from '../context.js';
import { checkUpload, uploadedJson } from '../decks/uploads.js';
import { checked, classRequest, jsonOf, pupilRequest, tokenRequest } from '../messages.js';
import { checkName } from '../name-rules.js';
import { TEACHER } from '../rooms/class-judge.js';
import { secretSeed } from '../rooms/race-judge.js';
import { classIdOf, randomId } from '../tokens.js';
import { deckBody, type Env, smallBody } from './bodies.js';

/** Opening a class, getting a seat in it, and deleting it. Nobody needs a public name. */
export function classRoutes(context: ServerContext): Hono<Env> {
  const { rooms, codes } = context;
  return new Hono<Env>()
    .post('/classes', deckBody(context), async (c) => {
      const { deck: given } = checked(classRequest, uploadedJson(await c.req.text()));
      const upload = given ? await checkUpload(given) : undefined;
      const lesson = lessonOf(upload?.deck, RULES);
      const outline = { ...lesson, pairs: outlineOf(lesson.pairs, looksOf) };
      const token = randomId(32);
      // A code that is in use is drawn again.
      for (;;) {
        const code = randomCode((bound) => randomInt(bound));
        const state = newClassroom(code, outline, secretSeed());
        const record = { game: 'class', playerIds: [classIdOf(token)], state } as const;
        const room = await rooms.create(record, c.var.address, { code, deck: upload?.packed });
        if (!room) continue;
        codes.noteKnown(code, c.var.address);
        return c.json({ room, code, token }, 201);
      }
    })
    .post('/pupils', smallBody(context), async (c) => {
      const {
        code,
        name,
        token = randomId(32),
      } = checked(pupilRequest, jsonOf(await c.req.text()));
      const room = await codes.roomFor(code, c.var.address);
      const id = classIdOf(token);
      const record = await rooms.get(room).admit({ id, name: checkName(name) }, 'class');
      const state = record.state as Classroom;
      const pupil = state.racers[record.playerIds.indexOf(id) - 1];
      return c.json({ room, code: state.code, name: pupil?.name ?? '', token });
    })
    .post('/classes/:room/delete', smallBody(context), async (c) => {
      const { token, room } = checked(tokenRequest, {
        ...(jsonOf(await c.req.text()) as object),
        room: c.req.param('room'),
      });
      const { game, playerIds } = await rooms.get(room).read();
      if (game !== 'class' || playerIds[TEACHER] !== classIdOf(token))
        throw new GameError('not-allowed', 'Only the teacher can do that.');
      await rooms.delete(room);
      return c.json({ room });
    });
}
