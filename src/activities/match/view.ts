import type { Deck } from '../../deck/deck.js';
import type { Pair } from '../../deck/pairs.js';
import type { Side } from '../../deck/sides.js';
import { create } from '../../dom/nodes.js';
import type { DealtTile } from '../../match/core/board.js';
import { variantOf } from '../../match/core/variants.js';
import { LAST_PAIR_MS } from '../../match/elements/match-screen.js';
import type { Hand, Material } from '../activity.js';
import type { ActivityView, ShownRound, Space, ViewOwner } from '../activity-view.js';
import { type BoardRound, pairsOn, sideOf } from './board.js';
import { columnsIn } from './layout.js';
import { type PickedTile, selectionMover } from './listening.js';

/** Hosts each round in a `<match-game>`. */
export class MatchView implements ActivityView<BoardRound> {
  readonly element = create('match-game', {
    part: 'game',
    exportparts: 'timer,board,tile,face,active,matched,face-down,second-side',
    conceal: true,
  });
  readonly #owner: ViewOwner;
  #round: ShownRound<BoardRound> | null = null;
  #speak: boolean | undefined;
  #messages: object | null | undefined;
  #columns = 0;
  #movesSelection = selectionMover();

  constructor(owner: ViewOwner) {
    this.#owner = owner;
  }

  get elapsedMs(): number {
    return this.element.elapsedMs;
  }

  configure({ speak }: Pick<Deck, 'speak'>, messages: object | null | undefined): void {
    if (speak !== this.#speak) this.element.speak = speak;
    if (messages !== this.#messages) this.element.messages = messages;
    [this.#speak, this.#messages] = [speak, messages];
  }

  columnsFor(hand: Hand, { pairs }: Material, space: Space): number | undefined {
    const sidesOf = (pair: number): Pair => pairs[pair] as Pair;
    const spareSides = hand.spares.map((pair) => sidesOf(pair)[1]);
    return columnsIn([...hand.pairs.flatMap(sidesOf), ...spareSides], space);
  }

  show(round: ShownRound<BoardRound> | null): void {
    const before = this.#round;
    this.#round = round;
    if (round?.state.game.deal === before?.state.game.deal) return;
    if (!round) return void this.element.pause();
    const { deal, attempts } = round.state.game;
    this.#movesSelection = selectionMover();
    // A round that is taken up again may be on another screen.
    this.#columns = attempts.length ? this.#bestColumns(round) : deal.columns;
    this.#host(round.elapsedMs);
  }

  setRunning(isRunning: boolean): void {
    if (!isRunning) this.element.pause();
    else if (!this.element.start()) this.element.resume();
  }

  refit(): void {
    const { state, elapsedMs, tiles } = this.element;
    const columns = this.#round && this.#bestColumns(this.#round);
    if (!columns || columns === this.#columns || state === 'cleared') return;
    const active = tiles.findIndex((tile) => tile.active);
    this.#columns = columns;
    this.#host(elapsedMs, active < 0 ? null : active);
    this.setRunning(state === 'running');
  }

  focus(): void {
    const board = this.element.shadowRoot?.querySelector('match-board')?.shadowRoot;
    board?.querySelector('match-tile')?.focus({ preventScroll: true });
  }

  noteOn({ hand }: BoardRound): 'checkHelp' | undefined {
    return hand.spares.length ? 'checkHelp' : undefined;
  }

  /** In a face-down game the last pair has only just been turned. */
  lingerMs({ game }: BoardRound): number {
    return variantOf(game.deal).revealMs ? LAST_PAIR_MS : 0;
  }

  /** Only where lines join the tiles do the columns change the game. */
  #bestColumns({ state: { hand, game }, material }: ShownRound<BoardRound>): number {
    const space = game.deal.pairs && !variantOf(game.deal).reach && this.#owner.measure();
    return (space && this.columnsFor(hand, material, space)) || game.deal.columns;
  }

  #host(elapsedMs: number, active: number | null = null): void {
    const { state, material } = this.#round as ShownRound<BoardRound>;
    const { deal, attempts } = state.game;
    const pairs = deal.pairs && pairsOn(state.hand).map((pair) => material.pairs[pair] as Pair);
    const contentOf = (tile: DealtTile): Side | undefined => pairs?.[tile.face]?.[sideOf(tile)];
    const pickedAt = (index: number): PickedTile => {
      const tile = this.#round?.state.game.board.cards[index] as DealtTile;
      return { face: tile.face, side: sideOf(tile), content: contentOf(tile) as Side };
    };
    const hasSides = pairs !== undefined && !variantOf(deal).revealMs;
    this.element.host({
      deal: { ...deal, pairs, columns: this.#columns },
      tiles: state.tiles.map((tile) => ({ ...tile, content: contentOf(tile) })),
      attempts: attempts.map(({ first, second }) => [first, second, 0]),
      elapsedMs,
      active,
      onStep: (step) => this.#owner.onStep(step, this.elapsedMs),
      movesSelection: (held, picked) =>
        hasSides && this.#movesSelection(pickedAt(held), pickedAt(picked)),
    });
  }
}
