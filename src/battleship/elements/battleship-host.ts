import { type Actor, createActor } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { range } from '../../common/numbers.js';
import { seededRandom } from '../../common/random.js';
import { Housekeeper } from '../../dom/housekeeper.js';
import type { Inspectable, Offer } from '../../dom/inspectable.js';
import { fillIn } from '../../dom/messages.js';
import { invitedRoom, OnlineRoom } from '../../dom/online/online-room.js';
import { randomSeed } from '../../dom/seeds.js';
import type { Level } from '../core/computer.js';
import type { Order, Sight } from '../core/duel.js';
import { randomFleet } from '../core/fleet.js';
import {
  type BattleshipState,
  battleshipMachine,
  type PlayerEvent,
} from '../core/player-machine.js';
import { loadSolo, Solo } from '../core/solo.js';
import { BattleshipCard, type View } from './battleship-card.js';
import type { BattleshipGame } from './battleship-game.js';
import { type Change, changesBetween } from './changes.js';
import { readSettings, type Settings } from './settings.js';
import { cellName } from './wording.js';

type TimedSight = Sight & { readonly msLeft: number | null };

/** Joins the parts of one `<battleship-game>`: its actor, its card, and the computer or the server. */
export class BattleshipHost implements Inspectable<View> {
  readonly keeper: Housekeeper<Solo, Change>;
  readonly watchers: Set<() => void>;
  solo: Solo | undefined;
  online: OnlineRoom<TimedSight> | undefined;
  readonly #element: BattleshipGame;
  readonly #card: BattleshipCard;
  readonly #actor = createActor(battleshipMachine).start();
  #settings: Settings = { size: 8, seed: null, server: '', room: null };
  /** From the page's address. It outlasts later changes of the hash. */
  #linkedRoom: string | undefined;
  #invited: string | undefined;
  #told: View = { state: 'lobby', sight: null };
  #past: View | null = null;
  #refusal: GameError | undefined;
  #deadline: number | undefined;

  constructor(element: BattleshipGame, root: ShadowRoot) {
    this.#element = element;
    this.#card = new BattleshipCard(root, {
      enter: (name) => this.#past ?? this.enter(name, this.#invited !== undefined),
      playComputer: (level) => this.#past ?? this.playComputer(level),
      order: (order) => this.#past ?? this.send(order),
      shuffle: () =>
        this.send({
          type: 'arrange',
          fleet: randomFleet(this.view.sight?.size ?? 8, seededRandom(randomSeed())),
        }),
      leave: () => this.leave(),
    });
    this.keeper = new Housekeeper(element, 'battleship', {
      readSettings: () => {
        const settings = readSettings(element);
        this.#linkedRoom = invitedRoom(element, 'battleship') ?? this.#linkedRoom;
        const key = JSON.stringify([settings, this.#linkedRoom]);
        this.#settings = settings;
        if (element.isConnected) this.online?.wake();
        // A seat online comes before a stored game against the computer.
        return { key, fits: () => !this.#newOnlineRoom().hasSeat, deal: () => this.#reset() };
      },
      load: loadSolo,
      open: (solo) => this.#openSolo(solo),
      save: () => this.solo?.save(),
      pause: () => this.online?.suspend(),
      render: () => this.#render(),
    });
    this.watchers = this.keeper.watchers;
  }

  get view(): View {
    const { value, context } = this.#actor.getSnapshot();
    return {
      state: (typeof value === 'string' ? value : value.playing) as BattleshipState,
      sight: context.sight,
    };
  }

  /** Whether the settings, applied now, are good. */
  get isUsable(): boolean {
    this.keeper.applySettings();
    return !this.keeper.badSetting;
  }

  get invited(): string | undefined {
    return this.#invited;
  }

  playComputer(level: Level): boolean {
    const { size, seed } = this.#settings;
    return this.view.state === 'lobby' && this.open(new Solo(size, seed ?? randomSeed(), level));
  }

  open(solo: Solo): boolean {
    if (!this.isUsable) return false;
    this.#openSolo(solo);
    this.keeper.commit();
    return true;
  }

  async enter(name: string, isJoining: boolean): Promise<boolean> {
    if (!this.isUsable || this.view.state !== 'lobby' || (isJoining && !this.#invited))
      return false;
    this.online ??= this.#newOnlineRoom();
    return this.online.enter(name, isJoining ? this.#invited : undefined, {
      size: this.#settings.size,
    });
  }

  leave(): boolean {
    if (!this.isUsable || this.view.state === 'lobby') return false;
    this.#invited = this.solo = undefined;
    this.online?.leave();
    this.#apply({ type: 'leave' });
    this.keeper.commit();
    return true;
  }

  /** Resolves once the judge has taken the order. The computer judges before this returns. */
  async send(order: Order): Promise<boolean> {
    const { solo, online } = this;
    if (!this.isUsable || !this.#actor.getSnapshot().can(order)) return false;
    const round = this.view.sight?.round;
    this.#refusal = undefined;
    this.#apply(order);
    if (solo && order.type === 'rematch') {
      this.#openSolo(new Solo(solo.sight.size, (solo.seed + 1) | 0, solo.level));
    } else if (solo) {
      solo.play(order);
      this.#apply({ type: 'sight', sight: solo.sight }, { type: 'answered' });
    }
    const isTaken = solo ? true : online?.order({ ...order, round });
    this.keeper.commit();
    return (await isTaken) ?? false;
  }

  actor(): Actor<typeof battleshipMachine> {
    return this.#actor;
  }

  offers(): Offer[] {
    const { sight } = this.view;
    if (!sight || this.keeper.badSetting) return [];
    const shots = range(sight.size ** 2).map((cell) => ({
      event: { type: 'fire', cell },
      label: cellName(cell, sight.size),
    }));
    return [
      { event: { type: 'ready', fleet: sight.fleet } },
      { event: { type: 'resign' } },
      { event: { type: 'rematch' } },
      ...shots,
    ];
  }

  moment(): View {
    return this.view;
  }

  show(moment: View | null): void {
    this.#past = moment;
    this.#render();
  }

  #apply(...events: PlayerEvent[]): void {
    for (const event of events) this.#actor.send(event);
    const { view } = this;
    this.keeper.untold.push(...changesBetween(this.#told, view));
    this.#told = view;
  }

  #reset(): void {
    this.online?.suspend();
    this.solo = this.#refusal = undefined;
    this.#invited = this.#settings.room ?? this.#linkedRoom;
    this.#apply({ type: 'leave' });
    this.online = this.#newOnlineRoom();
    this.online.resume(this.#invited);
  }

  #openSolo(solo: Solo): void {
    this.online?.leave();
    this.online = undefined;
    this.solo = solo;
    this.#refusal = this.#deadline = undefined;
    this.#told = { ...this.#told, sight: null };
    this.#apply({ type: 'leave' }, { type: 'sight', sight: solo.sight });
  }

  #newOnlineRoom(): OnlineRoom<TimedSight> {
    return new OnlineRoom<TimedSight>(this.#element, 'battleship', this.#settings.server, {
      onSight: ({ msLeft, ...sight }, isSettled) => {
        // An answer to an earlier move of a ship must not drag it back.
        const fleet =
          (!isSettled && sight.state === 'placing' && this.view.sight?.fleet) || sight.fleet;
        this.#deadline = msLeft === null ? undefined : performance.now() + msLeft;
        this.#refusal = undefined;
        this.#apply(
          { type: 'sight', sight: { ...sight, fleet } },
          ...(isSettled ? [{ type: 'answered' } as const] : []),
        );
        this.keeper.commit();
      },
      onChange: (problem) => {
        if (problem) {
          this.#refusal = problem;
          this.keeper.untold.push(['error', { code: problem.code, message: problem.message }]);
          if (problem.code === 'no-room' || problem.code === 'room-full') this.#invited = undefined;
          this.#apply({ type: this.online?.room ? 'answered' : 'leave' });
        }
        this.keeper.commit();
      },
    });
  }

  #render(): void {
    const { messages } = this.#element;
    const { online } = this;
    const isCut = online?.room && !online.isConnected;
    const trouble = this.#refusal
      ? fillIn(messages.refused, { message: this.#refusal.message })
      : isCut
        ? messages.reconnecting
        : '';
    this.#card.render(this.#past ?? this.view, {
      messages,
      alert: this.keeper.alert(messages) || trouble,
      isHidden: this.keeper.badSetting !== null,
      isPast: this.#past !== null,
      isSolo: this.solo !== undefined,
      isInvited: this.#invited !== undefined,
      inviteUrl: online?.inviteUrl ?? null,
      lastName: (this.view.sight ? '' : online?.seats.lastName) ?? '',
      server: this.#settings.server,
      deadline: online?.isConnected ? this.#deadline : undefined,
    });
  }
}
