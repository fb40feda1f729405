// What a class and homework share: a room with a short code, which a teacher owns by a token.
import { randomInt } from 'node:crypto';
import { randomCode } from '../../class/core/codes.js';
import { GameError } from '../../common/game-error.js';
import type { ServerContext } from '../context.js';
import { checked, tokenRequest } from '../messages.js';
import { TEACHER } from '../rooms/class-judge.js';
import type { GameName, RoomRecord } from '../rooms/record.js';
import type { NewRoom } from '../store/room-table.js';
import { classIdOf, randomId } from '../tokens.js';

export async function openForTeacher(
  { rooms, traffic }: ServerContext,
  address: string,
  game: GameName,
  stateFor: (code: string) => unknown,
  extras: Pick<NewRoom, 'deck' | 'keptUntil'>,
): Promise<{ room: string; code: string; token: string }> {
  const token = randomId(32);
  // A code that is in use is drawn again.
  for (;;) {
    const code = randomCode((bound) => randomInt(bound));
    const record = { game, playerIds: [classIdOf(token)], state: stateFor(code) };
    const room = await rooms.create(record, address, { ...extras, code });
    if (!room) continue;
    traffic.noteSeated(token);
    return { room, code, token };
  }
}

/** Throws unless the body has the token of this room's teacher. */
export async function readAsTeacher(
  { rooms }: ServerContext,
  game: GameName,
  id: string,
  body: unknown,
): Promise<RoomRecord> {
  const { token, room } = checked(tokenRequest, { ...(body as object), room: id });
  const record = await rooms.get(room).read();
  if (record.game === game && record.playerIds[TEACHER] === classIdOf(token)) return record;
  throw new GameError('not-allowed', 'Only the teacher can do that.');
}
