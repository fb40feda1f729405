import {
  type ExpressionBuilder,
  type ExpressionWrapper,
  type Kysely,
  type SqlBool,
  sql,
} from 'kysely';
import type { Driver } from './driver.js';
import { groupCommit, type RoomWrite, tellPeers } from './group-commit.js';
import type { Health } from './health.js';
import type { Tables } from './migrations.js';
import { oneAtATime } from './one-at-a-time.js';

/** A room's first change is its maker's arrival. */
const UNJOINED_VERSION = 0;
/** A download holds one part at a time, however large its deck is. */
const DECK_PART_BYTES = 32_768;

export interface NewRoom {
  readonly id: string;
  readonly text: RoomWrite['text'];
  readonly code?: string | undefined;
  readonly deck?: Uint8Array | undefined;
  /** With it, the room stays until then however idle it is. */
  readonly keptUntil?: number | undefined;
}

export interface StoredDeck {
  readonly size: number;
  readonly edition: number;
  readonly keptUntil: number | null;
}

/** One for each entry of the journal, or one with none. */
interface RoomRows {
  readonly version: number;
  readonly state: string;
  readonly entry: string | null;
}

type Choice = (
  room: ExpressionBuilder<Tables, 'rooms'>,
) => ExpressionWrapper<Tables, 'rooms', SqlBool>;

async function addDeck(transaction: Kysely<Tables>, id: string, deck: Uint8Array): Promise<void> {
  for (let part = 0; part * DECK_PART_BYTES < deck.length; part++) {
    const bytes = deck.subarray(part * DECK_PART_BYTES, (part + 1) * DECK_PART_BYTES);
    await transaction.insertInto('room_decks').values({ room_id: id, part, bytes }).execute();
  }
}

/** The queries for rooms, in SQL that both databases take. */
export class RoomTable {
  /** Resolves once the write is on disk, or with `false` if the room had changed. */
  readonly write: (write: RoomWrite) => Promise<boolean>;
  readonly #db: Kysely<Tables>;
  readonly #health: Health;
  readonly #driver: Pick<Driver, 'peers' | 'scrub'>;
  readonly #inTurn = oneAtATime();

  constructor(db: Kysely<Tables>, health: Health, driver: Pick<Driver, 'peers' | 'scrub'> = {}) {
    this.#db = db;
    this.#health = health;
    this.#driver = driver;
    this.write = groupCommit(db, health, driver.peers);
  }

  /** `false` if another room has the code. */
  add({ id, text, code, deck, keptUntil }: NewRoom): Promise<boolean> {
    const version = UNJOINED_VERSION;
    const row = { id, version, state: text.state ?? 'null', code, deck_bytes: deck?.length };
    const adding = this.#db.transaction().execute(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto('rooms')
        .values({ ...row, kept_until: keptUntil, updated_at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      if (text.entry)
        await transaction
          .insertInto('room_changes')
          .values({ room_id: id, version, entry: text.entry })
          .execute();
      if (deck) await addDeck(transaction, id, deck);
      return true;
    });
    return this.#health.write(adding);
  }

  /** Keeps a room until another time, and with a deck, puts that in place of its own. */
  renew(id: string, keptUntil: number, deck?: Uint8Array): Promise<void> {
    const renewing = this.#db.transaction().execute(async (transaction) => {
      const ofDeck = deck && {
        deck_bytes: deck.length,
        deck_edition: sql<number>`coalesce(deck_edition, 0) + 1`,
      };
      const { numUpdatedRows } = await transaction
        .updateTable('rooms')
        .set({ kept_until: keptUntil, ...ofDeck })
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      if (!deck || !numUpdatedRows) return;
      await transaction.deleteFrom('room_decks').where('room_id', '=', id).execute();
      await addDeck(transaction, id, deck);
    });
    return this.#health.write(renewing);
  }

  /** The room, with its journal after `version`. Empty if there is no such room. */
  read(id: string, version: number): Promise<RoomRows[]> {
    return this.#health.read(
      this.#db
        .selectFrom('rooms')
        .leftJoin('room_changes', (join) =>
          join.onRef('room_id', '=', 'id').on('room_changes.version', '>', version),
        )
        .select(['rooms.version', 'state', 'entry'])
        .where('id', '=', id)
        .orderBy('room_changes.version')
        .execute(),
    );
  }

  async has(id: string): Promise<boolean> {
    const query = this.#db.selectFrom('rooms').select('id').where('id', '=', id);
    return (await this.#health.read(query.executeTakeFirst())) !== undefined;
  }

  async idByCode(code: string): Promise<string | undefined> {
    const query = this.#db.selectFrom('rooms').select('id').where('code', '=', code);
    return (await this.#health.read(query.executeTakeFirst()))?.id;
  }

  /** `undefined` if there is no such room, or it has no deck. */
  async deckOf(id: string): Promise<StoredDeck | undefined> {
    const query = this.#db
      .selectFrom('rooms')
      .select(['deck_bytes', 'deck_edition', 'kept_until'])
      .where('id', '=', id);
    const row = await this.#health.read(query.executeTakeFirst());
    if (row?.deck_bytes)
      return { size: row.deck_bytes, edition: row.deck_edition ?? 0, keptUntil: row.kept_until };
  }

  /**
   * Parts take turns, so that a class that is downloading never holds up a move. Each room gets as
   * many turns, and so does each of its readers, however many downloads they have begun.
   */
  async *deckParts(id: string, reader: string): AsyncGenerator<Uint8Array> {
    const inTurn = <Row>(read: () => Promise<Row>): Promise<Row> =>
      this.#inTurn(() => this.#inTurn(() => this.#inTurn(read), id), `${id} ${reader}`);
    for (let part = 0; ; part++) {
      const query = this.#db
        .selectFrom('room_decks')
        .select('bytes')
        .where('room_id', '=', id)
        .where('part', '=', part);
      const row = await inTurn(() => this.#health.read(query.executeTakeFirst()));
      if (!row) return;
      yield new Uint8Array(row.bytes);
    }
  }

  async count(): Promise<number> {
    const query = this.#db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'));
    return Number((await this.#health.read(query.executeTakeFirstOrThrow())).count);
  }

  async storedDeckBytes(): Promise<number> {
    const query = this.#db
      .selectFrom('rooms')
      .select(({ fn }) => fn.sum('deck_bytes').as('total'))
      .where('deck_bytes', 'is not', null);
    return Number((await this.#health.read(query.executeTakeFirstOrThrow())).total);
  }

  delete(id: string): Promise<string[]> {
    return this.#delete((room) => room('id', '=', id));
  }

  deleteIfUnjoined(id: string): Promise<string[]> {
    return this.#delete((room) =>
      room.and([
        room('id', '=', id),
        room('version', '=', UNJOINED_VERSION),
        room('kept_until', 'is', null),
      ]),
    );
  }

  /** Deletes the rooms that last changed before the time for their kind, and those that were kept until now. */
  deleteBefore(times: { joined: number; unjoined: number }): Promise<string[]> {
    return this.#delete((room) =>
      room.or([
        room('kept_until', '<', Date.now()),
        room('kept_until', 'is', null).and(
          room.or([
            room('updated_at', '<', times.joined),
            room('version', '=', UNJOINED_VERSION).and('updated_at', '<', times.unjoined),
          ]),
        ),
      ]),
    );
  }

  /** Their journals and decks go with them. Returns their ids. */
  async #delete(isChosen: Choice): Promise<string[]> {
    const deleting = this.#db.transaction().execute(async (transaction) => {
      const rows = await transaction.deleteFrom('rooms').where(isChosen).returning('id').execute();
      const ids = rows.map(({ id }) => id);
      await tellPeers(transaction, this.#driver.peers, ids);
      return ids;
    });
    const ids = await this.#health.read(deleting);
    if (ids.length && this.#driver.scrub) await this.#health.read(this.#driver.scrub(this.#db));
    return ids;
  }
}
