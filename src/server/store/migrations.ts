import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { nameKeyOf } from '../../common/name-key.js';

export interface Tables {
  players: {
    id: string;
    name: string;
    name_key: string;
    token_hash: string;
    wins: number;
    losses: number;
    /** `null` for a name from the first schema. */
    created_at: number | null;
  };
  health_checks: { checked_at: number };
  rooms: {
    id: string;
    version: number;
    /** The whole record, unless a journal replaces it. */
    state: string;
    updated_at: number;
    code: string | null;
    deck_bytes: number | null;
    /** Only homework has these. Any other room goes once it is idle, and its deck never changes. */
    kept_until: number | null;
    deck_edition: number | null;
  };
  /** A room's journal: a patch to its record for each version. */
  room_changes: { room_id: string; version: number; entry: string };
  room_decks: { room_id: string; part: number; bytes: Uint8Array };
}

export const hasFinishedAGame = sql<boolean>`wins + losses > 0`;
export const isUnusedName = sql<boolean>`wins + losses = 0`;

const FIRST = '0001-players-and-rooms';

/** Applied in the order of their names. Add to the end, and never change one that has shipped. */
const migrations: Record<string, Migration> = {
  [FIRST]: {
    async up(db) {
      if (await takeFromSharedHistory(db)) return;
      const { schema } = db;
      await schema
        .createTable('players')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('name_key', 'text', (column) => column.notNull().unique())
        .addColumn('token_hash', 'text', (column) => column.notNull().unique())
        .addColumn('wins', 'integer', (column) => column.notNull())
        .addColumn('losses', 'integer', (column) => column.notNull())
        .execute();
      await schema
        .createTable('rooms')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        // Not bigint, which PostgreSQL returns as a string.
        .addColumn('updated_at', 'double precision', (column) => column.notNull())
        .execute();
    },
  },
  '0002-ranks-journals-and-decks': {
    async up(db) {
      await db.schema.alterTable('players').addColumn('created_at', 'double precision').execute();
      await sql`create index players_by_rank on players (wins desc, losses, name_key)
        where wins + losses > 0`.execute(db);
      await sql`create index players_unused on players (created_at)
        where wins + losses = 0`.execute(db);
      await sql`create table health_checks (checked_at double precision not null)`.execute(db);
      await sql`insert into health_checks values (0)`.execute(db);
      await sql`alter table rooms add column code text`.execute(db);
      await sql`alter table rooms add column deck_bytes integer`.execute(db);
      await sql`create unique index rooms_by_code on rooms (code) where code is not null`.execute(
        db,
      );
      await sql`create index rooms_with_decks on rooms (deck_bytes)
        where deck_bytes is not null`.execute(db);
      await sql`create table room_changes (
        room_id text not null references rooms (id) on delete cascade,
        version integer not null,
        entry text not null,
        primary key (room_id, version))`.execute(db);
      await sql`create table room_decks (
        room_id text not null references rooms (id) on delete cascade,
        part integer not null,
        bytes bytea not null,
        primary key (room_id, part))`.execute(db);
    },
  },
  '0003-homework': {
    async up(db) {
      await sql`alter table rooms add column kept_until double precision`.execute(db);
      await sql`alter table rooms add column deck_edition integer`.execute(db);
    },
  },
  '0004-turkish-names': { up: rekeyTurkishNames },
};

/** `ı` used to count as `i`, and `İ` didn't. Of two names that are now one, each keeps its token. */
async function rekeyTurkishNames(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ id: string; name: string }>`select id, name from players
    where name like ${'%ı%'} or name_key like ${'%i\u0307%'} order by wins desc, id`.execute(db);
  // No name holds a line break, so these keys are free.
  for (const { id, name } of rows)
    await sql`update players set name_key = ${`${nameKeyOf(name)}\n${id}`} where id = ${id}`.execute(
      db,
    );
  for (const { id, name } of rows) {
    const key = nameKeyOf(name);
    await sql`update players set name_key = ${key} where id = ${id}
      and not exists (select 1 from players where name_key = ${key})`.execute(db);
  }
}

/**
 * The first schema was recorded in Kysely's default table, which any other app on Kysely expects to
 * have to itself. Takes that record out, and says whether there was one.
 */
async function takeFromSharedHistory(db: Kysely<unknown>): Promise<boolean> {
  await sql`savepoint shared_history`.execute(db);
  try {
    const { rows } =
      await sql`delete from kysely_migration where name = ${FIRST} returning name`.execute(db);
    return rows.length > 0;
  } catch {
    // There is no such table, or it is another user's.
    await sql`rollback to savepoint shared_history`.execute(db);
    return false;
  }
}

/** Throws, changing nothing, for a database that a newer version has migrated. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({
    db,
    provider,
    migrationTableName: 'match_game_migration',
    migrationLockTableName: 'match_game_migration_lock',
  }).migrateToLatest();
  if (error) throw error;
}
