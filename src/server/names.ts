import { GameError } from '../common/game-error.js';
import { isSameName, nameKeyOf } from '../common/name-key.js';
import type { Limits } from './limits.js';
import { checkName, withoutPiledMarks } from './name-rules.js';
import type { Quota } from './quotas.js';
import type { Player, PlayerTable, ScorePage } from './store/player-table.js';
import { hashOf, randomId } from './tokens.js';

/** Counting a large table takes a while, so in between the count follows this process alone. */
const RECOUNT_MS = 60_000;

/** The server's public names, each held by a token. */
export class Names {
  readonly #table: PlayerTable;
  readonly #limits: Limits;
  readonly #quota: Quota;
  #count = 0;
  #countedAt = -Infinity;

  constructor(table: PlayerTable, limits: Limits, quota: Quota) {
    this.#table = table;
    this.#limits = limits;
    this.#quota = quota;
  }

  /** Issues a token for a new name, or confirms the one that holds it. */
  async claim(
    { name: text, token: held }: { name: string; token?: string | undefined },
    address: string,
  ): Promise<{ name: string; token: string }> {
    const holder = held && (await this.#table.byToken(hashOf(held)));
    if (holder && isSameName(holder.name, text)) return { name: holder.name, token: held };
    const name = checkName(text);
    return { name, token: await this.#quota.run(address, () => this.#add(name)) };
  }

  async playerFor(token: string): Promise<Player> {
    const player = await this.#table.byToken(hashOf(token));
    if (player) return { id: player.id, name: withoutPiledMarks(player.name) };
    throw new GameError('bad-token', 'The server does not know this player. Enter a name again.');
  }

  async scores(page: number): Promise<ScorePage> {
    const { scores, ...place } = await this.#table.scores(page);
    return {
      scores: scores.map((score) => ({ ...score, name: withoutPiledMarks(score.name) })),
      ...place,
    };
  }

  async #add(name: string): Promise<string> {
    await this.#makeSpace();
    const token = randomId(32);
    if (!(await this.#table.add({ id: randomId(12), name }, nameKeyOf(name), hashOf(token))))
      throw new GameError(
        'name-taken',
        'Someone else already plays under that name. Choose another.',
      );
    this.#count++;
    return token;
  }

  async #makeSpace(): Promise<void> {
    const { names, roomLifeMs } = this.#limits;
    if (Date.now() - this.#countedAt > RECOUNT_MS) {
      this.#count = await this.#table.count();
      this.#countedAt = Date.now();
    }
    if (this.#count < names) return;
    if (!(await this.#table.deleteUnused(Date.now() - roomLifeMs)))
      throw new GameError('server-full', `This server is at its limit of ${names} names.`);
    this.#count--;
  }
}
