import { randomUUID } from 'node:crypto';
import { PostgresDialect, sql } from 'kysely';
import type { Client } from 'pg';
import type { Log } from '../log.js';
import { type ChangeListener, type Driver, required } from './driver.js';

const CHANNEL = 'match_game_rooms';
const TIMEOUT_MS = 5000;
const RETRY_MS = 500;

export async function openPostgres(connectionString: string, log: Log): Promise<Driver> {
  const { default: pg } = await required('pg', import('pg'));
  const options = {
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool(options);
  const onError = ({ message }: Error): void =>
    log('warn', 'database-connection-lost', { message });
  pool.on('error', onError);
  // A connection that drops in mid-transaction reports it here too, and would otherwise end the process.
  pool.on('connect', (connection) => connection.on('error', () => {}));
  const self = randomUUID();
  let client: Client | undefined;
  let isStopped = false;

  async function listen(listener: ChangeListener): Promise<void> {
    if (isStopped) return;
    const own = new pg.Client(options);
    client = own;
    own.on('error', onError);
    own.on('notification', ({ payload = '' }) => {
      const [sender, ...ids] = payload.split(' ');
      if (sender !== self) listener(ids);
    });
    own.once('end', () => setTimeout(() => listen(listener), RETRY_MS).unref());
    try {
      await own.connect();
      await own.query(`listen ${CHANNEL}`);
      listener(null);
    } catch {
      await own.end();
    }
  }

  return {
    dialect: new PostgresDialect({ pool }),
    peers: {
      tell: (transaction, ids) =>
        sql`select pg_notify(${CHANNEL}, ${[self, ...ids].join(' ')})`.execute(transaction),
      listen,
      async stop() {
        isStopped = true;
        await client?.end();
      },
    },
  };
}
