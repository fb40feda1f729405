import { once } from 'node:events';
import type { WebSocket } from 'ws';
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
/** After this, a socket counts as silent. A player's new socket waits as long for her old one. */
const PROBE_MS = 500;
const passingProblems = ['unavailable', 'too-fast', 'server-full', 'server-error'];

export function closeWith(socket: WebSocket, problem: { code: string; message: string }): void {
  socket.send(JSON.stringify({ type: 'error', ...problem }));
  socket.close(passingProblems.includes(problem.code) ? TRY_AGAIN : REFUSED, problem.code);
}

interface Seated {
  readonly room: Room;
  readonly member: Member;
  readonly seat: string;
}

/** Serves one socket: a `join`, then orders. Returns the function to call at each heartbeat. */
export function serveSocket(
  socket: WebSocket,
  { names, rooms, traffic, limits, log }: ServerContext,
  address: string,
  onSeated: (seatInRoom: string) => void,
): () => void {
  // Until the join is answered, there is no seat to charge.
  const messages = new Allowance(perSecond(limits.messagesPerSecond));
  const drop = (error: unknown): void => closeWith(socket, problemOf(error, log));
  let joining: Promise<Seated> | undefined;
  let isAlive = true;
  let heardAt = Date.now();

  function send(message: object): void {
    if (socket.bufferedAmount <= limits.unreadBytes) socket.send(JSON.stringify(message));
    else socket.terminate();
  }

  async function join(data: unknown): Promise<Seated> {
    const { token, room: id, game } = checked(joinMessage, data);
    await traffic.admit(traffic.callerAt(address, token), 'join', socket);
    const player = game === 'class' ? { id: classIdOf(token) } : await names.playerFor(token);
    const member: Member = {
      player,
      joinedAt: Date.now(),
      heardAt: () => heardAt,
      probe() {
        socket.ping();
        const pong = once(socket, 'pong', { signal: AbortSignal.timeout(PROBE_MS) });
        return pong.then(
          () => true,
          () => false,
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
    // For a teacher, this is also the change that shows her room to be joined.
    if (game === 'class') room.noteNetwork(address);
    const seat = traffic.noteSeated(token);
    onSeated(`${id} ${seat}`);
    return { room, member, seat };
  }

  async function receive(text: string): Promise<void> {
    traffic.chargeMessage(messages);
    const data = jsonOf(text);
    if (!joining) {
      joining = join(data);
      await joining;
      return;
    }
    const order = checked(orderMessage, data);
    const { room, member, seat } = await joining;
    traffic.chargeSeat(seat);
    room.obey(member, order);
  }

  socket.on('message', (data) => {
    heardAt = Date.now();
    if (socket.readyState === socket.OPEN) receive(String(data)).catch(drop);
  });
  socket.on('pong', () => {
    heardAt = Date.now();
    isAlive = joining !== undefined;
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
