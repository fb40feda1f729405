import type { ClassCodes } from './class-codes.js';
import type { Spool } from './decks/spool.js';
import type { UploadQueue } from './decks/uploads.js';
import type { Limits } from './limits.js';
import type { Log } from './log.js';
import type { Names } from './names.js';
import type { Rooms } from './rooms/rooms.js';
import type { Store } from './store/store.js';
import type { Traffic } from './traffic.js';

/** What the routes and the sockets share. */
export interface ServerContext {
  readonly store: Store;
  readonly names: Names;
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly codes: ClassCodes;
  readonly traffic: Traffic;
  readonly spool: Spool;
  readonly uploads: UploadQueue;
  readonly log: Log;
  /** With none, any page may use the server. */
  readonly origins: readonly string[] | undefined;
  readonly trustsProxy: boolean;
}
