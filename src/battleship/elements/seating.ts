import type { Applied } from '../../dom/settings.js';
import { dropInviteLink } from '../../online/invite-links.js';
import { RoomServer } from '../../online/room-server.js';
import type { Solo } from '../core/solo.js';
import { Bookmark } from './bookmark.js';
import type { BattleshipSettings } from './settings.js';
import type { TableEvent, TableInput } from './table-machine.js';
import type { View } from './view.js';

type Start = (input: TableInput, replay?: readonly TableEvent[]) => void;

/** A game goes by its room's id. These two are stored, and no room can have them. */
export const COMPUTER = '(computer)';
export const LOBBY = '';

interface Table {
  readonly size: number;
  readonly server: RoomServer;
  readonly bookmark: Bookmark;
}

/**
 * Decides which game an element shows: the one that the address names, or else the tab's own.
 * Moving to another game gives up nothing.
 */
export class Seating {
  readonly #element: Element;
  readonly #start: Start;
  #table: Table | undefined;
  /** The room that the page's address names. */
  #linked: string | null = null;
  /** The latest game against the computer, shown or not. */
  #solo: Solo | undefined;
  #marked = LOBBY;

  constructor(element: Element, start: Start) {
    this.#element = element;
    this.#start = start;
  }

  get server(): RoomServer | undefined {
    return this.#table?.server;
  }

  get soloUnderWay(): Solo | undefined {
    return this.#solo?.sight.ending ? undefined : this.#solo;
  }

  forgetSolo(): void {
    this.#solo = undefined;
  }

  /** `stored` is a game that storage has just brought. Returns whether it started another table. */
  apply(settings: Applied<BattleshipSettings>, stored: Solo | undefined, shown?: View): boolean {
    const { size, room, linked, isNewGame } = settings;
    if (isNewGame || !this.#table) {
      const server = new RoomServer(this.#element, 'battleship', settings.server);
      const bookmark = new Bookmark(`match-game ${server.url} ${server.place} ${room ?? ''}`);
      this.#table = { size, server, bookmark };
      this.#solo = undefined;
    }
    const { server, bookmark } = this.#table;
    const hasMoved = isNewGame || linked !== this.#linked;
    this.#linked = linked;
    this.#solo = stored ?? this.#solo;
    if (!hasMoved && (!stored || shown?.room || linked)) return false;
    const marked = bookmark.read() ?? server.heldSeat(room)?.room ?? COMPUTER;
    const own = marked || (this.soloUnderWay ? COMPUTER : LOBBY);
    this.open(hasMoved ? (linked ?? own) : COMPUTER, room ?? linked);
    return true;
  }

  /** Without that game, it opens the invitation, or else the lobby. */
  open(game: string, invitation: string | null): void {
    if (!this.#table) return;
    const { size, server } = this.#table;
    const held = server.heldSeat(this.#marked);
    // Another tab may have left this room, and so taken it off the list.
    if (held) server.keepSeat(held);
    // So that `follow` marks it anew. A lobby that was never left needs no mark.
    if (game !== LOBBY) this.#marked = LOBBY;
    const computer = game === COMPUTER && this.#solo;
    const seat = computer ? null : (server.heldSeat(game) ?? server.heldSeat(invitation ?? LOBBY));
    this.#start(
      { size, server, seat, invitation: seat ? null : invitation },
      computer ? [{ type: 'playComputer', computer }] : [],
    );
  }

  /** Keeps the address and the bookmark true to what is shown. */
  follow(view: View): void {
    const game = view.computer ? COMPUTER : (view.room ?? LOBBY);
    this.#solo = view.computer ?? this.#solo;
    if (this.#linked && this.#linked !== (game || view.invitation)) {
      dropInviteLink(this.#element.ownerDocument, 'battleship', this.#linked);
      this.#linked = null;
    }
    if (game !== this.#marked) this.#table?.bookmark.write(game, this.#linked !== null);
    this.#marked = game;
  }
}
