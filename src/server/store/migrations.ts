import { type Kysely, type Migration, Migrator } from 'kysely';

export interface Tables {
  players: {
    id: string;
    name: string;
    name_key: string;
    token_hash: string;
    wins: number;
    losses: number;
  };
  rooms: { id: string; version: number; state: string; updated_at: number };
}

/** Applied in the order of their names. Add to the end, and never change one that has shipped. */
const migrations: Record<string, Migration> = {
  '0001-players-and-rooms': {
    async up({ schema }) {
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
};

/** Throws, changing nothing, for a database that a newer version has migrated. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
