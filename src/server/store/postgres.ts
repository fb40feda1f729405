import { PostgresDialect } from 'kysely';
import type { ClientConfig } from 'pg';
import type { Log } from '../log.js';
import { type Driver, required } from './driver.js';
import type { Health } from './health.js';
import { postgresPeers } from './postgres-peers.js';
import { waryPool } from './postgres-pool.js';

export async function openPostgres(
  connectionString: string,
  { timeoutMs, health, log }: { timeoutMs: number; health: Health; log: Log },
): Promise<Driver> {
  const { default: pg } = await required('pg', import('pg'));
  const options: ClientConfig = {
    connectionString,
    connectionTimeoutMillis: timeoutMs,
    query_timeout: timeoutMs,
    keepAlive: true,
  };
  // Not start-up parameters, which PgBouncer refuses.
  const setUp = [
    // `query_timeout` only stops waiting. This comes a little sooner, and stops the query.
    `set statement_timeout = ${Math.ceil(0.9 * timeoutMs)}`,
    // A transaction whose connection has gone silent would keep its rooms locked for hours.
    `set idle_in_transaction_session_timeout = ${timeoutMs}`,
  ].join('; ');
  const onLost = (error: Error): void =>
    log('warn', 'database-connection-lost', { message: error.message });
  const pool = new pg.Pool(options);
  pool.on('error', onLost);
  // A connection that drops in mid-transaction reports it here too, and would otherwise end the process.
  pool.on('connect', (connection) => connection.on('error', () => {}));

  return {
    dialect: new PostgresDialect({
      pool: waryPool(pool, setUp, (error) => error instanceof pg.DatabaseError),
    }),
    peers: postgresPeers({
      newClient: () => new pg.Client(options),
      pingMs: timeoutMs / 2,
      health,
      onLost,
    }),
  };
}
