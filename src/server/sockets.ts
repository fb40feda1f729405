import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { checkCaller } from './callers.js';
import { closeWith, serveSocket } from './connection.js';
import type { ServerContext } from './context.js';
import { declineUpgrade } from './decline-upgrade.js';
import { problemOf } from './problems.js';
import { type Place, SocketPlaces } from './socket-places.js';

const GOING_AWAY = 1001;

/** The other end needn't answer a goodbye. */
function terminateSoon(socket: WebSocket): void {
  setTimeout(() => socket.terminate(), 1000).unref();
}

/** Takes WebSockets at `/ws`, within the limits. Returns the function that closes them all. */
export function acceptSockets(http: Server, context: ServerContext): () => void {
  const { limits, log } = context;
  const server = new WebSocketServer({
    noServer: true,
    path: '/ws',
    maxPayload: limits.messageBytes,
  });
  const places = new SocketPlaces(limits);

  http.on('upgrade', (request, stream, head) => {
    if (request.headers.upgrade?.toLowerCase() !== 'websocket' || !server.shouldHandle(request))
      return declineUpgrade(http, request, stream, head);
    server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', ({ message }) => log('warn', 'socket-error', { message }));
      const dismiss = (reason: unknown): void => {
        closeWith(socket, problemOf(reason, log));
        terminateSoon(socket);
      };
      let place: Place;
      try {
        place = { address: checkCaller(request, context), dismiss };
        places.take(place);
      } catch (error) {
        // Refused after the handshake, because a page can't read a failed one.
        return dismiss(error);
      }
      const beat = serveSocket(socket, context, place.address, (seat) => places.seat(place, seat));
      // Each beats in its own time. All at once, they would hold up every move.
      const heartbeat = setInterval(beat, limits.heartbeatMs);
      socket.once('close', () => {
        places.free(place);
        clearInterval(heartbeat);
      });
    });
  });

  return () => {
    for (const socket of server.clients) {
      socket.close(GOING_AWAY);
      terminateSoon(socket);
    }
  };
}
