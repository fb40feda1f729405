import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Serves a request as if it had offered no upgrade, such as curl's to HTTP/2. Node 20 can't decline
 * one, so the connection goes back to the server with the request written out again.
 */
export function declineUpgrade(
  http: Server,
  { method, url, httpVersion, headersDistinct }: IncomingMessage,
  stream: Duplex,
  unread: Buffer,
): void {
  const headers = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const head = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`;
  stream.unshift(Buffer.concat([Buffer.from(head, 'latin1'), unread]));
  http.emit('connection', stream);
}
