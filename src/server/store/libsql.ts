import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import { type Driver, required } from './driver.js';

/** SQLite can roll back a schema change, so a kill during a migration leaves no half of it. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export async function openLibsql(path: string): Promise<Driver> {
  const { default: Database } = await required('libsql', import('libsql'));
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  // The exclusive lock turns away a second server, which would never hear of this one's moves.
  database.exec(
    'PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE; COMMIT',
  );
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const known = statements.get(sql);
    if (known) return known;
    const prepared = database.prepare(sql);
    const statement: SqliteStatement = {
      // A query that is only `run` stays open, and blocks every checkpoint.
      reader: /^(select|with)\b|\breturning\b/i.test(sql),
      all: (values) => prepared.all(values),
      run: (values) => prepared.run(values),
      iterate: (values) => prepared.iterate(values),
    };
    statements.set(sql, statement);
    return statement;
  };
  const close = (): void => {
    // Leaves everything in the one file, so that copying it is a whole backup.
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    database.close();
  };
  const dialect = new SqliteDialect({ database: { prepare, close } });
  dialect.createAdapter = () => new AtomicMigrations();
  return { dialect };
}
