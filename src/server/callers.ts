import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { GameError } from '../common/game-error.js';
import type { ServerContext } from './context.js';

/** What limits count a caller under. An IPv6 caller has a whole /64 to choose from, so that is one. */
export function networkOf(written: string): string | undefined {
  const address = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(written)?.slice(1).join('') ?? written;
  if (!ipaddr.isValid(address)) return;
  const parsed = ipaddr.process(address);
  return parsed.toByteArray().slice(0, 8).join('.');
}

/** Only the last forwarded address is our own proxy's word. */
function addressOf({ headers, socket }: IncomingMessage, { trustsProxy }: ServerContext): string {
  const forwarded = String((trustsProxy && headers['x-forwarded-for']) || '');
  const last = forwarded.slice(forwarded.lastIndexOf(',') + 1).trim();
  return networkOf(last) ?? networkOf(socket.remoteAddress ?? '') ?? '';
}

/** A proxy on this machine speaks for someone else. */
export function isOwnMachine({ headers, socket }: IncomingMessage): boolean {
  const address = socket.remoteAddress ?? '';
  return (
    !headers['x-forwarded-for'] &&
    ipaddr.isValid(address) &&
    ipaddr.process(address).range() === 'loopback'
  );
}

/** Returns the caller's address, or throws unless its page is allowed. The server's own always are. */
export function checkCaller(request: IncomingMessage, context: ServerContext): string {
  const { origin, host } = request.headers;
  if (
    origin &&
    context.origins &&
    !context.origins.includes(origin) &&
    origin.split('//')[1] !== host
  ) {
    throw new GameError('origin-refused', 'This server does not allow games from this site.');
  }
  return addressOf(request, context);
}
