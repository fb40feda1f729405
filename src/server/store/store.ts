import { Kysely, sql } from 'kysely';
import type { Log } from '../log.js';
import type { Driver } from './driver.js';
import { groupCommit } from './group-commit.js';
import { openLibsql } from './libsql.js';
import { migrate, type Tables } from './migrations.js';
import { openPostgres } from './postgres.js';

const SCORES_A_PAGE = 10;

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Every query, in SQL that both databases take. */
export class Store {
  readonly peers: Driver['peers'];
  readonly writeRoom: ReturnType<typeof groupCommit>;
  readonly #db: Kysely<Tables>;

  /** `database` is a PostgreSQL URL, or the path of a file. */
  static async open(database: string, log: Log): Promise<Store> {
    const isPostgres = /^postgres(ql)?:\/\//i.test(database);
    if (!isPostgres && database.includes('://'))
      throw new Error('A database is a file path or a postgres:// URL.');
    const store = new Store(
      await (isPostgres ? openPostgres(database, log) : openLibsql(database)),
    );
    await migrate(store.#db);
    return store;
  }

  private constructor({ dialect, peers }: Driver) {
    this.#db = new Kysely({ dialect });
    this.peers = peers;
    this.writeRoom = groupCommit(this.#db, peers);
  }

  /** `false` if the name is taken. */
  async addPlayer({ id, name }: Player, nameKey: string, tokenHash: string): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto('players')
      .values({ id, name, name_key: nameKey, token_hash: tokenHash, wins: 0, losses: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }

  playerByToken(tokenHash: string): Promise<Player | undefined> {
    return this.#db
      .selectFrom('players')
      .select(['id', 'name'])
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
  }

  async scores(page: number): Promise<{
    scores: { name: string; wins: number; losses: number }[];
    page: number;
    pages: number;
  }> {
    const finishers = this.#db.selectFrom('players').where(sql<boolean>`wins + losses > 0`);
    const { count } = await finishers
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    const scores = await finishers
      .select(['name', 'wins', 'losses'])
      .orderBy('wins', 'desc')
      .orderBy('losses')
      .orderBy('name_key')
      .limit(SCORES_A_PAGE)
      .offset((page - 1) * SCORES_A_PAGE)
      .execute();
    return { scores, page, pages: Math.max(1, Math.ceil(Number(count) / SCORES_A_PAGE)) };
  }

  async addRoom(id: string, state: string): Promise<void> {
    await this.#db
      .insertInto('rooms')
      .values({ id, version: 1, state, updated_at: Date.now() })
      .execute();
  }

  readRoom(id: string): Promise<{ version: number; state: string } | undefined> {
    return this.#db
      .selectFrom('rooms')
      .select(['version', 'state'])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  async countRooms(): Promise<number> {
    const { count } = await this.#db
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  async deleteRoomsBefore(time: number): Promise<string[]> {
    const deleted = await this.#db
      .deleteFrom('rooms')
      .where('updated_at', '<', time)
      .returning('id')
      .execute();
    return deleted.map(({ id }) => id);
  }

  async ping(): Promise<void> {
    await sql`select 1`.execute(this.#db);
  }

  async close(): Promise<void> {
    await this.peers?.stop();
    await this.#db.destroy();
  }
}
