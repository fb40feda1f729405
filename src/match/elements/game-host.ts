import type { Cell } from '../../common/grid.js';
import { Housekeeper } from '../../dom/housekeeper.js';
import type { Inspectable, Offer } from '../../dom/inspectable.js';
import { textsFor } from '../../dom/languages.js';
import { layered } from '../../dom/messages.js';
import { type Change, changesOnDeal } from '../core/changes.js';
import { loadSave, newPosition, type Position } from '../core/save.js';
import type { View } from '../core/view.js';
import { buttonActions, GameCard } from './game-card.js';
import { LiveGame, type Request } from './live-game.js';
import type { MatchGame } from './match-game.js';
import { englishMessages, type MatchMessages } from './messages.js';
import { readDeal, seedFor } from './settings.js';

/** Joins the parts of one `<match-game>`: its settings, its running game and its card. */
export class GameHost implements Inspectable<View | undefined> {
  readonly keeper: Housekeeper<Position, Change>;
  readonly watchers: Set<() => void>;
  /** The page's own texts, which win over its language's. */
  ownMessages: Partial<MatchMessages> | null | undefined;
  readonly #element: MatchGame;
  readonly #card: GameCard;
  #game: LiveGame | undefined;
  #past: View | null | undefined;
  #messages = englishMessages;

  constructor(element: MatchGame, root: ShadowRoot) {
    this.#element = element;
    this.#card = new GameCard(root, () => this.#pressButton());
    this.keeper = new Housekeeper(element, 'match', {
      readSettings: () => {
        this.#messages = layered(
          englishMessages,
          textsFor(element, 'match-game'),
          this.ownMessages,
        );
        // `conceal` may have changed.
        if (this.#game) this.#game.view = this.#game.now();
        const deal = readDeal(element);
        return {
          key: JSON.stringify({ ...deal, seed: element.seed }),
          // Yesterday's daily game is not today's.
          fits: ({ progress }) => element.seed !== 'daily' || progress.deal.seed === deal.seed,
          deal: () => this.#replace(newPosition(deal)),
        };
      },
      load: loadSave,
      open: (position) => this.#replace(position),
      save: () => this.#game?.save(),
      pause: () => this.#game?.send({ type: 'pause' }),
      render: (changes) => this.#render(changes.filter((change) => change[0] !== 'error')),
    });
    this.watchers = this.keeper.watchers;
    const listen = (type: string, handle: (cell: Cell) => void): void =>
      root.addEventListener(type, (event) => {
        event.stopPropagation();
        handle((event as CustomEvent<Cell>).detail);
      });
    listen('match-pick', ({ row, column }) => element.pick(row, column));
    listen('match-press', (cell) => element.log === 'verbose' && this.#print(cell, 'pressed'));
    listen('match-release', (cell) => element.log === 'verbose' && this.#print(cell, 'released'));
  }

  /** The game, with pending settings applied. There is none until the settings have been good. */
  get game(): LiveGame | undefined {
    this.keeper.applySettings();
    return this.#game;
  }

  /** The game, unless it is waiting behind the message about a bad setting. */
  get playable(): LiveGame | undefined {
    this.keeper.applySettings();
    return this.keeper.badSetting ? undefined : this.#game;
  }

  get messages(): MatchMessages {
    this.keeper.applySettings();
    return this.#messages;
  }

  /** Puts another game in place of this one. */
  open(position: Position): boolean {
    if (!this.playable) return false;
    this.#replace(position);
    this.keeper.commit();
    return true;
  }

  send(request: Request): boolean {
    return this.playable?.send(request) ?? false;
  }

  actor(): LiveGame['actor'] | undefined {
    return this.game?.actor;
  }

  offers(): Offer[] {
    if (this.keeper.badSetting) return [];
    const picks = this.#element.tiles.map(({ row, column }, index) => ({
      event: { type: 'pick', index },
      label: `${row},${column}`,
    }));
    return [
      ...[...Object.values(buttonActions), 'hint'].map((type) => ({ event: { type } })),
      ...picks,
    ];
  }

  moment(): View | undefined {
    return this.game?.now();
  }

  show(moment: View | null | undefined): void {
    this.#past = moment;
    this.#render([]);
  }

  #replace(position: Position): void {
    const old = this.#game;
    old?.actor.stop();
    this.#game = new LiveGame(
      position,
      () => this.#element.conceal,
      (changes) => {
        this.keeper.untold.push(...changes);
        this.keeper.commit();
      },
    );
    this.keeper.untold.push(...changesOnDeal(old?.view, this.#game.view));
  }

  #render(changes: Change[]): void {
    const messages = this.#messages;
    const live = this.keeper.badSetting ? undefined : this.#game;
    this.#card.render(live && (this.#past ?? live.view), {
      messages,
      symbols: this.#element.symbols,
      alert: this.keeper.alert(messages),
      isPast: Boolean(this.#past),
      readClock: () => this.#element.elapsedMs,
    });
    if (live && !this.#past) this.#card.react(changes, live.view, messages);
    for (const [name, detail] of changes) {
      if (name === 'tile-activate') this.#print(detail, 'activated');
      if (name === 'tile-deactivate') this.#print(detail, 'deactivated');
    }
  }

  #pressButton(): void {
    const element = this.#element;
    const action = buttonActions[element.state];
    if (action !== 'again') element[action]();
    else if (typeof element.seed === 'number') element.restart();
    else element.newGame(seedFor(element) as number);
  }

  #print({ row, column }: Cell, verb: string): void {
    if (this.#element.log) console.log(`Tile ${row},${column} ${verb}`);
  }
}
