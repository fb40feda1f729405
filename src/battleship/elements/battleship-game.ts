import { badSetting } from '../../common/game-error.js';
import { indexOf } from '../../common/grid.js';
import { readInteger, readText } from '../../dom/attributes.js';
import controlsCss from '../../dom/controls.css';
import { plainCopy } from '../../dom/events.js';
import { inspectable } from '../../dom/inspectable.js';
import { layered } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import onlineCss from '../../dom/online/online.css';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { type Level, levels } from '../core/computer.js';
import type { Sight } from '../core/duel.js';
import type { BattleshipState } from '../core/player-machine.js';
import { type BattleshipSave, loadSolo } from '../core/solo.js';
import css from './battleship-game.css';
import { BattleshipHost } from './battleship-host.js';
import { type BattleshipMessages, englishMessages } from './messages.js';

/**
 * Battleship against the computer, or against a friend through a server.
 *
 * @tag battleship-game
 * @fires battleship-state-change - `{ state, previous }`
 * @fires battleship-fire - `{ row, column, hit, sunk }`
 * @fires battleship-incoming - `{ row, column, hit, sunk }`
 * @fires battleship-error - `{ code, message }`
 * @csspart card - The whole game.
 * @csspart welcome - The rules and the ways to begin.
 * @csspart own - The player's sea.
 * @csspart target - The opponent's sea.
 * @csspart cell - Each cell.
 * @csspart button - Each button.
 * @csspart status - The line above the seas.
 * @csspart timer - The time left in an online turn.
 * @csspart result - The panel that shows how the game ended.
 * @csspart name - The field for a name.
 * @csspart link - The field that holds the invite link.
 * @csspart scores - The score table.
 * @csspart error - The message about a problem.
 */
export class BattleshipGame extends SafeHTMLElement {
  static observedAttributes = ['size', 'server', 'room', 'seed', 'storage-key'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #host: BattleshipHost = new BattleshipHost(this, this.#root);
  readonly #recheck = (): void => this.#host.keeper.settingsChanged();
  #messages = englishMessages;

  constructor() {
    super();
    Object.defineProperty(this, inspectable, { value: this.#host });
  }

  /** 8 or 10. A guest plays on the host's size. */
  get size(): number {
    return Number(readInteger(this, 'size') ?? 8);
  }
  set size(value: number | string | null | undefined) {
    setAttribute(this, 'size', value);
  }

  /** The game server's address. With none, the page's own site. */
  get server(): string | null {
    return readText(this, 'server');
  }
  set server(value: string | null | undefined) {
    setAttribute(this, 'server', value);
  }

  /** The room that the player is in, or has been invited to. */
  get room(): string | null {
    return (
      (this.#host.isUsable && (this.#host.online?.room ?? this.#host.invited)) ||
      readText(this, 'room')
    );
  }
  set room(value: string | null | undefined) {
    setAttribute(this, 'room', value);
  }

  /** Decides a game against the computer. It has no say online. */
  get seed(): number | string | null {
    return readInteger(this, 'seed');
  }
  set seed(value: number | string | null | undefined) {
    setAttribute(this, 'seed', value);
  }

  /** The name under which a game against the computer keeps itself in `localStorage`. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }

  /** Replaces any of the texts. */
  get messages(): BattleshipMessages {
    return this.#messages;
  }
  set messages(value: Partial<BattleshipMessages> | null | undefined) {
    this.#messages = layered(englishMessages, value);
    this.#recheck();
  }

  get state(): BattleshipState {
    this.#host.keeper.applySettings();
    return this.#host.view.state;
  }

  /** A copy of all that this player knows, or `null` in the lobby. */
  get sight(): Sight | null {
    this.#host.keeper.applySettings();
    return plainCopy(this.#host.view.sight);
  }

  get inviteUrl(): string | null {
    return this.#host.online?.inviteUrl ?? null;
  }

  playComputer(level: Level = 'medium'): boolean {
    if (!levels.includes(level)) throw badSetting('level', level, `one of: ${levels.join(', ')}`);
    return this.#host.isUsable && this.#host.playComputer(level);
  }

  /** Makes a room. A refusal resolves to `false` and fires `battleship-error`. */
  host(name: string): Promise<boolean> {
    return this.#host.enter(name, false);
  }

  /** Joins the room that `room` or the page's invite link names. */
  join(name: string): Promise<boolean> {
    return this.#host.enter(name, true);
  }

  /** Settles the fleet where it lies. */
  ready(): Promise<boolean> {
    return this.#host.send({ type: 'ready', fleet: this.sight?.fleet ?? [] });
  }

  /** Throws a `RangeError` for a place off the board. */
  fire(row: number, column: number): Promise<boolean> {
    const size = this.sight?.size ?? this.size;
    return this.#host.send({ type: 'fire', cell: indexOf({ row, column }, size, size * size) });
  }

  resign(): Promise<boolean> {
    return this.#host.send({ type: 'resign' });
  }

  rematch(): Promise<boolean> {
    return this.#host.send({ type: 'rematch' });
  }

  /** Back to the lobby. Online, the seat and its time limit stay. */
  leave(): boolean {
    return this.#host.leave();
  }

  /** A game against the computer as plain JSON, or `null`: the server keeps online games. */
  save(): BattleshipSave | null {
    this.#host.keeper.applySettings();
    return plainCopy(this.#host.solo?.save() ?? null);
  }

  /** Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    return this.#host.open(loadSolo(data));
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('battleship'), controlsCss, stageCss, onlineCss, css);
    upgradeProperties(this);
    this.#host.keeper.connect();
    addEventListener('hashchange', this.#recheck);
  }

  disconnectedCallback(): void {
    this.#host.keeper.disconnect();
    removeEventListener('hashchange', this.#recheck);
  }

  attributeChangedCallback(): void {
    this.#recheck();
  }
}
