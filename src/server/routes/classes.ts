import { Hono } from 'hono';
import { pathOf } from '../../activities/catalog.js';
import { type Classroom, newClassroom } from '../../class/core/classroom.js';
import { lessonOf, RULES } from '../../class/core/course.js';
import { withoutMedia } from '../../deck/outline.js';
import type { ServerContext } from '../context.js';
import { checkUpload } from '../decks/uploads.js';
import { checked, classRequest, jsonOf, pupilRequest } from '../messages.js';
import { checkName } from '../name-rules.js';
import { secretSeed } from '../rooms/race-judge.js';
import { classIdOf, randomId } from '../tokens.js';
import { deckBody, type Env, smallBody } from './bodies.js';
import { openForTeacher, readAsTeacher } from './teachers.js';

/** Opening a class, getting a seat in it, and deleting it. Nobody needs a public name. */
export function classRoutes(context: ServerContext): Hono<Env> {
  const { rooms, codes, traffic } = context;
  return new Hono<Env>()
    .post('/classes', deckBody(context), async (c) => {
      const { deck: given } = checked(classRequest, c.var.body);
      const upload = given ? await checkUpload(given) : undefined;
      const deck = upload && { ...upload.deck, pairs: withoutMedia(upload.deck.pairs) };
      const lesson = lessonOf(deck, { rules: RULES, activities: deck && pathOf(deck) });
      const stateFor = (code: string): Classroom => newClassroom(code, lesson, secretSeed());
      const extras = { deck: upload?.packed };
      return c.json(
        await openForTeacher(context, c.var.caller.address, 'class', stateFor, extras),
        201,
      );
    })
    .post('/pupils', smallBody(context), async (c) => {
      const {
        code,
        name,
        token = randomId(32),
      } = checked(pupilRequest, jsonOf(await c.req.text()));
      const room = await codes.roomFor(code, c.var.caller.address);
      const id = classIdOf(token);
      const record = await rooms.get(room).admit({ id, name: checkName(name) }, 'class');
      traffic.noteSeated(token);
      const state = record.state as Classroom;
      const pupil = state.racers[record.playerIds.indexOf(id) - 1];
      return c.json({ room, code: state.code, name: pupil?.name ?? '', token });
    })
    .post('/classes/:room/delete', smallBody(context), async (c) => {
      const room = c.req.param('room');
      await readAsTeacher(context, 'class', room, jsonOf(await c.req.text()));
      await rooms.delete(room);
      return c.json({ room });
    });
}
