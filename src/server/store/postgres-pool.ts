import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';

/**
 * A pool that never reuses a connection which failed to answer, as pg's own would. What silenced one
 * has usually silenced those beside it, so they are replaced too. Each new one runs `setUp`.
 */
export function waryPool(
  pool: Pool,
  setUp: string,
  isAnswer: (error: unknown) => boolean,
): PostgresPool {
  let trusted = new WeakSet<PoolClient>();
  const ready = new WeakSet<PoolClient>();
  pool.on('connect', (client) => trusted.add(client));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    if (!trusted.has(client)) {
      client.release(true);
      return connect();
    }
    if (!ready.has(client)) {
      await client.query(setUp).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
      ready.add(client);
    }
    let silence: unknown;
    const query = async (sql: string, values: unknown[]): Promise<unknown> => {
      // A rollback would only wait for a second timeout.
      if (silence) throw silence;
      return client.query(sql, values).catch((error: unknown) => {
        if (!isAnswer(error)) [silence, trusted] = [error, new WeakSet()];
        throw error;
      });
    };
    return {
      query: query as PostgresPoolClient['query'],
      release: () => client.release(Boolean(silence)),
    };
  }

  return { connect, end: () => pool.end() };
}
