import { type DeckPair, sidesOf } from '../../deck/deck.js';
import type { Side } from '../../deck/sides.js';
import { create, setAttribute } from '../../dom/nodes.js';
import type { DealtTile } from '../../match/core/board.js';
import { variantOf } from '../../match/core/variants.js';
import { LAST_PAIR_MS } from '../../match/elements/match-screen.js';
import type { Hand, Material } from '../activity.js';
import type { Action, ActivityView, ShownRound, Space, ViewOwner } from '../activity-view.js';
import type { MessageKey } from '../messages.js';
import { type BoardRound, pairsOn, sideOf } from './board.js';
import { columnsIn } from './layout.js';
import { isOnlySound, type PickedTile, selectionMover } from './listening.js';

/** Hosts each round in a `<match-game>`. */
export class MatchView implements ActivityView<BoardRound> {
  readonly task = 'matchTask';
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
    this.element.addEventListener('match-state-change', () => this.#markWaiting());
  }

  get elapsedMs(): number {
    return this.element.elapsedMs;
  }

  columnsFor(hand: Hand, { pairs }: Material, space: Space): number | undefined {
    const sidesAt = (pair: number): Side[] => [...sidesOf(pairs[pair] as DeckPair)];
    const spareSides = hand.spares.flatMap((pair) => sidesAt(pair).slice(1));
    return columnsIn([...hand.pairs.flatMap(sidesAt), ...spareSides], space);
  }

  show(round: ShownRound<BoardRound> | null): void {
    const before = this.#round;
    this.#configure();
    this.#round = round;
    if (round?.state.game.deal === before?.state.game.deal) return;
    if (!round) return void this.element.pause();
    const { deal, attempts } = round.state.game;
    this.#movesSelection = selectionMover();
    // A round that is taken up again may be on another screen.
    this.#columns = attempts.length ? this.#bestColumns(round) : deal.columns;
    this.#host(round.elapsedMs);
    this.#markWaiting();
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

  actionsFor(): Action[] {
    return [{ label: 'dontKnow', kind: 'quiet', press: () => this.#giveUp() }];
  }

  focus(): boolean {
    const board = this.element.shadowRoot?.querySelector('match-board')?.shadowRoot;
    board?.querySelector('match-tile')?.focus({ preventScroll: true });
    return true;
  }

  noteOn({ hand, game }: BoardRound): MessageKey | undefined {
    if (hand.spares.length) return 'checkHelp';
    const pairs = this.#round?.material.pairs;
    const sides = hand.pairs.flatMap((pair) => (pairs?.[pair] ? sidesOf(pairs[pair]) : []));
    const isFaceUp = game.deal.pairs && !variantOf(game.deal).revealMs;
    return isFaceUp && sides.some(isOnlySound) ? 'soundHelp' : undefined;
  }

  /** In a face-down game the last pair has only just been turned. */
  lingerMs({ game }: BoardRound): number {
    return variantOf(game.deal).revealMs ? LAST_PAIR_MS : 0;
  }

  /** For style sheets. Older browsers can't select by a custom state. */
  #markWaiting(): void {
    setAttribute(this.element, 'data-waits', /idle|paused/.test(this.element.state));
  }

  #configure(): void {
    const { speak, ownMessages } = this.#owner.settings;
    if (speak !== this.#speak) this.element.speak = speak;
    if (ownMessages !== this.#messages) this.element.messages = ownMessages;
    [this.#speak, this.#messages] = [speak, ownMessages];
  }

  /** On the tile that the pupil holds, or else on one that the game picks. */
  #giveUp(): void {
    this.setRunning(true);
    const tile = this.element.tiles.findIndex(({ active }) => active);
    const held = this.#round?.state.tiles[tile];
    if (held && !held.spare) this.#owner.onStep({ type: 'hint', tile });
    else this.element.hint();
  }

  /** Only where lines join the tiles do the columns change the game. */
  #bestColumns({ state: { hand, game }, material }: ShownRound<BoardRound>): number {
    const space = game.deal.pairs && !variantOf(game.deal).reach && this.#owner.measure();
    return (space && this.columnsFor(hand, material, space)) || game.deal.columns;
  }

  #host(elapsedMs: number, active: number | null = null): void {
    const { state, material } = this.#round as ShownRound<BoardRound>;
    const { deal, attempts } = state.game;
    const pairs =
      deal.pairs && pairsOn(state.hand).map((pair) => sidesOf(material.pairs[pair] as DeckPair));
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
      onStep: (step) => this.#owner.onStep(step),
      movesSelection: (held, picked) =>
        hasSides && this.#movesSelection(pickedAt(held), pickedAt(picked)),
    });
  }
}
