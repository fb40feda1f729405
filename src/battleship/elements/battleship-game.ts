import type { Actor } from 'xstate';
import { notAmong } from '../../common/game-error.js';
import { indexOf } from '../../common/grid.js';
import type { Inspect } from '../../common/inspection.js';
import { Session } from '../../common/session.js';
import { readInteger, readText } from '../../dom/attributes.js';
import { Autosave, type Overwrite } from '../../dom/autosave.js';
import controlsCss from '../../dom/controls.css';
import { EventQueue, plainCopy } from '../../dom/events.js';
import { isTyping } from '../../dom/fields.js';
import { offerToInspector } from '../../dom/inspectable.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage } from '../../dom/languages.js';
import { unlessSame } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { pageClock } from '../../dom/page-clock.js';
import { PageLifetime } from '../../dom/page-lifetime.js';
import { Problems } from '../../dom/problems.js';
import questionCss from '../../dom/question.css';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed } from '../../dom/seeds.js';
import { type Applied, type Effect, Settings } from '../../dom/settings.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { inviteUrl } from '../../online/invite-links.js';
import onlineCss from '../../online/online.css';
import { type Connection, orderStored, seatTaken } from '../../online/outcomes.js';
import { type Level, levels } from '../core/computer.js';
import type { Order, Sight } from '../core/duel.js';
import type { BattleshipState } from '../core/player-machine.js';
import { type BattleshipSave, loadSolo, Solo } from '../core/solo.js';
import css from './battleship-game.css';
import { BattleshipScreen } from './battleship-screen.js';
import { changesBetween, changesOnDeal } from './changes.js';
import { inspectorAids } from './inspector-aids.js';
import { type BattleshipMessages, englishMessages } from './messages.js';
import { Seating } from './seating.js';
import { type BattleshipSettings, settingsReader } from './settings.js';
import { type TableEvent, tableMachine } from './table-machine.js';
import { type View, viewOf } from './view.js';

const game = { machine: tableMachine, viewOf, changesOnDeal, changesBetween };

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
 * @csspart games - The list of the player's other games.
 * @csspart own - The player's sea.
 * @csspart target - The opponent's sea.
 * @csspart cell - Each cell.
 * @csspart button - Each button.
 * @csspart status - The line above the seas.
 * @csspart timer - The time left in an online turn.
 * @csspart result - The panel that shows how the game ended.
 * @csspart entry - The field for a name, with its label and its button.
 * @csspart name - The field for a name.
 * @csspart link - The field that holds the invite link.
 * @csspart scores - The score table.
 * @csspart error - The message about a problem.
 */
export class BattleshipGame extends SafeHTMLElement {
  static observedAttributes = ['size', 'server', 'room', 'seed', 'storage-key'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #screen = new BattleshipScreen(this.#root, {
    enter: (name, isInvited) => this.#enter(isInvited ? 'join' : 'host', name),
    playComputer: (level) => this.playComputer(level),
    order: (order) => this.#order(order),
    leave: () => this.leave(),
    open: (game) => this.#open(game),
  });
  readonly #session = new Session(game, pageClock, {
    isPlayable: (): boolean => this.#settings.flush() !== null,
    onOutsideEvent: () => this.#update('any'),
  });
  readonly #seating = new Seating(this, (input, replay) => this.#session.start(input, replay));
  readonly #events = new EventQueue(this, 'battleship');
  readonly #problems = new Problems<'badSetting' | 'unsaved' | 'refused'>(this.#events);
  readonly #autosave = new Autosave(this.#problems, { load: loadSolo, save: () => this.#save() });
  readonly #settings: Settings<BattleshipSettings> = new Settings(this, this.#problems, {
    read: settingsReader(this),
    apply: (settings) => this.#applySettings(settings),
  });
  readonly #lifetime = new PageLifetime(this, () => {
    if (this.#session.send({ type: 'suspend' })) this.#update('own');
  });
  #ownMessages: Partial<BattleshipMessages> | null | undefined;
  #messages = englishMessages;

  constructor() {
    super();
    keepKeys(this, isTyping);
    offerToInspector(
      this,
      this.#session,
      inspectorAids((level) => this.#newComputer(level)),
      () => this.#render(),
    );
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
    const view = this.#settings.current() && this.#view;
    return view?.room ?? view?.invitation ?? readText(this, 'room');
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
    this.#settings.current();
    return this.#messages;
  }
  set messages(value: Partial<BattleshipMessages> | null | undefined) {
    this.#ownMessages = value;
    this.#settings.changed();
  }

  /** An XState inspection function or observer. It follows each new actor. */
  get inspect(): Inspect | null {
    return this.#session.inspect;
  }
  set inspect(value: Inspect | null | undefined) {
    this.#session.inspect = value;
  }

  /** The live XState actor. Other settings bring a new one. */
  get actor(): Actor<typeof tableMachine> | null {
    this.#settings.current();
    return this.#session.actor ?? null;
  }

  get state(): BattleshipState {
    return this.#view?.state ?? 'lobby';
  }

  /** A copy of all that this player knows, or `null` in the lobby. */
  get sight(): Sight | null {
    return plainCopy(this.#view?.sight ?? null);
  }

  get inviteUrl(): string | null {
    const room = this.#session.view?.room;
    return room ? inviteUrl(this.ownerDocument, 'battleship', room) : null;
  }

  playComputer(level: Level = 'medium'): boolean {
    if (!levels.includes(level)) throw notAmong('level', level, levels);
    if (!this.#settings.flush() || this.state !== 'lobby') return false;
    return this.#send({ type: 'playComputer', computer: this.#newComputer(level) });
  }

  /** Makes a room. A refusal resolves to `false` and fires `battleship-error`. */
  host(name: string): Promise<boolean> {
    return this.#enter('host', name);
  }

  /** Joins the room that `room` or the page's invite link names. */
  join(name: string): Promise<boolean> {
    return this.#enter('join', name);
  }

  /** Settles the fleet where it lies. */
  ready(): Promise<boolean> {
    return this.#order({ type: 'ready', fleet: this.sight?.fleet ?? [] });
  }

  /** Throws a `RangeError` for a place off the board. */
  fire(row: number, column: number): Promise<boolean> {
    const size = this.sight?.size ?? this.size;
    return this.#order({ type: 'fire', cell: indexOf({ row, column }, size, size * size) });
  }

  resign(): Promise<boolean> {
    return this.#order({ type: 'resign' });
  }

  rematch(): Promise<boolean> {
    return this.#order({ type: 'rematch' });
  }

  /** Back to the lobby. A game against the computer ends. Online, the seat and its time limit stay. */
  leave(): boolean {
    if (this.#view?.computer) this.#seating.forgetSolo();
    return this.#send({ type: 'leave' });
  }

  /** A game against the computer as plain JSON, or `null`: the server keeps online games. */
  save(): BattleshipSave | null {
    this.#settings.current();
    return plainCopy(this.#save());
  }

  /** Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    return this.#send({ type: 'playComputer', computer: loadSolo(data) });
  }

  connectedCallback(): void {
    adoptStyles(
      this.#root,
      cardStyles('battleship'),
      controlsCss,
      stageCss,
      questionCss,
      onlineCss,
      css,
    );
    const signal = this.#lifetime.connect();
    this.#settings.watch(signal);
    this.#autosave.watch(this.ownerDocument, signal, this.#settings.changed);
    // Back changes the hash, or brings the whole page out of the browser's cache.
    // Storage tells of a game that another tab has begun.
    for (const type of ['hashchange', 'storage', 'pageshow'])
      this.ownerDocument.defaultView?.addEventListener(type, this.#settings.changed, { signal });
    upgradeProperties(this);
  }

  disconnectedCallback(): void {
    this.#lifetime.disconnect();
  }

  attributeChangedCallback(): void {
    this.#settings.changed();
  }

  /** The present view, with waiting settings applied. */
  get #view(): View | undefined {
    this.#settings.current();
    return this.#session.view;
  }

  get #connection(): Connection | undefined {
    return this.#session.snapshot?.context.connection;
  }

  #newComputer(level: Level): Solo {
    const { size = 8, seed } = this.#settings.flush() ?? {};
    return new Solo(size, seed ?? randomSeed(), level);
  }

  async #enter(type: 'host' | 'join', name: string): Promise<boolean> {
    return this.#send({ type, name }) && seatTaken(this.#connection as Connection);
  }

  /** Resolves once the judge has taken the order. The computer judges before this returns. */
  async #order(order: Order): Promise<boolean> {
    const connection = this.#view?.room ? this.#connection : undefined;
    const id = connection?.getSnapshot().context.nextId ?? 0;
    return this.#send(order) && (!connection || orderStored(connection, id));
  }

  #open(game: string): void {
    const { room, invitation = null, unanswered } = this.#view ?? {};
    // Only this room's socket can send a waiting move, and its clock is running.
    if (unanswered?.length) return;
    // An invitation that has been taken up would lead straight back to its room.
    this.#seating.open(game, invitation === room ? null : invitation);
    this.#update('any');
  }

  #send(event: TableEvent): boolean {
    if (!this.#settings.flush() || !this.#session.send(event)) return false;
    this.#update('any');
    return true;
  }

  /** Follows every change: it draws, saves, and then tells the page. */
  #update(overwrite: Overwrite): void {
    const { view } = this.#session;
    if (view) this.#seating.follow(view);
    this.#problems.report('refused', view?.refusal ?? null);
    this.#events.add(this.#session.takeChanges());
    this.#render();
    this.#autosave.write(overwrite);
    this.#screen.showAlert(this.#problems.text(this.#messages));
    this.#events.fire();
  }

  #render(): void {
    const view = this.#problems.has('badSetting') ? undefined : this.#session.shown;
    this.#screen.render(view, {
      messages: this.#messages,
      isPast: this.#session.past !== undefined,
      inviteUrl: this.inviteUrl,
      server: this.#seating.server,
      solo: this.#seating.soloUnderWay?.sight,
    });
  }

  #applySettings(settings: Applied<BattleshipSettings> | null): Effect {
    const messages = applyLanguage(this, 'battleship-game', englishMessages, this.#ownMessages);
    this.#messages = unlessSame(this.#messages, messages);
    if (!settings) {
      this.#session.send({ type: 'suspend' });
      return () => this.#update('none');
    }
    const stored = this.#autosave.open(settings);
    const isNewTable = this.#seating.apply(settings, stored, this.#session.view);
    if (!isNewTable && this.isConnected) this.#session.send({ type: 'wake' });
    return () => this.#update('none');
  }

  #save(): BattleshipSave | null {
    return this.#session.view?.computer?.save() ?? null;
  }
}
