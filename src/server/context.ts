import type { IncomingMessage } from 'node:http';
import { GameError } from '../common/game-error.js';
import type { Limits } from './limits.js';
import type { Log } from './log.js';
import type { Rooms } from './rooms/rooms.js';
import type { Store } from './store/store.js';

/** What the routes and the sockets share. */
export interface ServerContext {
  readonly store: Store;
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly log: Log;
  /** With none, any page may use the server. */
  readonly origins: readonly string[] | undefined;
  readonly trustsProxy: boolean;
  /** Counts one request from an address, and says whether it is within the rate. */
  admits(address: string): boolean;
}

/** Only the last forwarded address is our own proxy's word. */
export function addressOf(
  { headers, socket }: IncomingMessage,
  { trustsProxy }: ServerContext,
): string {
  const forwarded =
    trustsProxy &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)
      ?.trim();
  return forwarded || String(socket.remoteAddress);
}

/** Throws unless this request's page and rate are allowed. The server's own pages always are. */
export function checkCaller(request: IncomingMessage, context: ServerContext): void {
  const { origin, host } = request.headers;
  if (
    origin &&
    context.origins &&
    !context.origins.includes(origin) &&
    origin.split('//')[1] !== host
  ) {
    throw new GameError('origin-refused', 'This server does not allow games from this site.');
  }
  if (!context.admits(addressOf(request, context))) {
    throw new GameError('too-fast', 'Too many requests from this address. Wait a moment.');
  }
}

/** What to tell a client. Any error but a refusal is logged, and its detail stays here. */
export function problemOf(error: unknown, log: Log): { code: string; message: string } {
  if (error instanceof GameError) return { code: error.code, message: error.message };
  log('error', 'failed', { message: (error as Error).message });
  return {
    code: 'unavailable',
    message: 'The server cannot reach its database. Try again shortly.',
  };
}
