import { once } from 'node:events';
import type { WebSocket } from 'ws';
import { GameError } from '../common/game-error.js';
import type { ServerContext } from './context.js';
import { checked, joinMessage, jsonOf, orderMessage } from './messages.js';
import { problemOf } from './problems.js';
import { Allowance, perSecond } from './rates.js';
import type { Member } from './rooms/members.js';
import type { Room } from './rooms/room.js';
import { classIdOf } from './tokens.js';

/** Closing codes. A client connects again after any but `REFUSED`. */
const REFUSED = 1008;
const TRY_AGAIN = 1013;
const NO_GOODBYE = 1006;
/** A player whose old socket has died in silence waits this long for the new one. */
const PROBE_MS = 500;
const passingProblems = ['unavailable', 'too-fast', 'server-full', 'server-error'];

export function closeWith(socket: WebSocket, problem: { code: string; message: string }): void {
  socket.send(JSON.stringify({ type: 'error', ...problem }));
  socket.close(passingProblems.includes(problem.code) ? TRY_AGAIN : REFUSED, problem.code);
}

/** Serves one socket: a `join`, then orders. Returns the function to call at each heartbeat. */
export function serveSocket(
  socket: WebSocket,
  { names, rooms, limits, log }: ServerContext,
): () => void {
  const messages = new Allowance(perSecond(limits.messagesPerSecond));
  const drop = (error: unknown): void => closeWith(socket, problemOf(error, log));
  let seat: Promise<{ room: Room; member: Member }> | undefined;
  let isAlive = true;
  let heardAt = Date.now();

  function send(message: object): void {
    if (socket.bufferedAmount <= limits.unreadBytes) socket.send(JSON.stringify(message));
    else socket.terminate();
  }

  async function join(data: unknown): Promise<{ room: Room; member: Member }> {
    const { token, room: id, game } = checked(joinMessage, data);
    const player = game === 'class' ? { id: classIdOf(token) } : await names.playerFor(token);
    const member: Member = {
      player,
      joinedAt: Date.now(),
      heardAt: () => heardAt,
      probe() {
        socket.ping();
        const pong = once(socket, 'pong', { signal: AbortSignal.timeout(PROBE_MS) });
        return pong.then(
          () => {},
          () => {},
        );
      },
      drop,
      show: (news, answers) =>
        send({ type: 'sight' in news ? 'sight' : 'patch', id: answers, ...news }),
      refuse: (error, answers) => send({ type: 'error', id: answers, ...problemOf(error, log) }),
    };
    const room = rooms.get(id);
    await room.join(member, game);
    if (socket.readyState === socket.OPEN) socket.once('close', () => room.members.delete(member));
    else room.members.delete(member);
    return { room, member };
  }

  async function receive(text: string): Promise<void> {
    if (!messages.spend()) {
      throw new GameError(
        'too-fast',
        `Send at most ${limits.messagesPerSecond} messages a second.`,
      );
    }
    const data = jsonOf(text);
    if (!seat) {
      seat = join(data);
      await seat;
      return;
    }
    const order = checked(orderMessage, data);
    const { room, member } = await seat;
    room.obey(member, order);
  }

  socket.on('message', (data) => {
    heardAt = Date.now();
    if (socket.readyState === socket.OPEN) receive(String(data)).catch(drop);
  });
  socket.on('pong', () => {
    heardAt = Date.now();
    isAlive = seat !== undefined;
  });
  socket.on('close', (code) => {
    if (code !== NO_GOODBYE) heardAt = Date.now();
  });
  return () => {
    if (!isAlive) return void socket.terminate();
    isAlive = false;
    socket.ping();
    // A page can't see pings, and needs to tell a quiet room from a dead connection.
    send({ type: 'beat' });
  };
}
