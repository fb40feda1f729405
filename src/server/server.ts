import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { ClassCodes } from './class-codes.js';
import type { ServerContext } from './context.js';
import { Spool } from './decks/spool.js';
import { UploadQueue } from './decks/uploads.js';
import { defaultLimits, type Limits } from './limits.js';
import type { Log } from './log.js';
import { Names } from './names.js';
import { type OwnAddresses, ownAddresses } from './own-addresses.js';
import { quotasFor } from './quotas.js';
import { Rooms } from './rooms/rooms.js';
import { appFor } from './routes/app.js';
import { acceptSockets } from './sockets.js';
import { Store } from './store/store.js';
import { Traffic } from './traffic.js';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly database: string;
  /** The folder that holds `index.html` and `dist/`. */
  readonly root: string;
  readonly origins?: readonly string[] | undefined;
  readonly trustsProxy?: boolean | undefined;
  readonly limits?: Partial<Limits>;
  readonly log: Log;
}

const IDLE_REQUEST_MS = 120_000;

/** Serves the site, the routes and the sockets on one port. */
export async function startServer(
  options: ServerOptions,
): Promise<OwnAddresses & { close(): Promise<void> }> {
  const { origins, trustsProxy = false, log } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const store = await Store.open(options.database, limits.databaseMs, log);
  const quotas = quotasFor(limits);
  const rooms = new Rooms(store, limits, quotas, log);
  await store.peers?.listen((ids) => rooms.refresh(ids));
  const context: ServerContext = {
    store,
    rooms,
    limits,
    codes: new ClassCodes(store.rooms, rooms, limits),
    traffic: new Traffic(limits),
    spool: new Spool(limits.arrivingBytes),
    uploads: new UploadQueue(limits.uploads),
    log,
    origins,
    trustsProxy,
    names: new Names(store.players, limits, quotas.names),
  };
  const boundTo = (): AddressInfo => http.address() as AddressInfo;
  const http = createServer(getRequestListener(appFor(context, options.root, boundTo).fetch));
  // A download that nobody reads would hold its place for ever.
  http.setTimeout(IDLE_REQUEST_MS);
  const closeSockets = acceptSockets(http, context);
  await once(http.listen(options.port, options.host), 'listening');

  return {
    ...ownAddresses(boundTo()),
    /** Moves under way are finished. Clients send any others again when they reconnect. */
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      rooms.stop();
      closeSockets();
      setTimeout(() => http.closeAllConnections(), 1000).unref();
      await closed;
      while (rooms.isBusy) await sleep(10);
      await store.close();
    },
  };
}
