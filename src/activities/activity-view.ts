import type { Deck } from '../deck/deck.js';
import type { ActivityStep, Hand, Material } from './activity.js';

/** In pixels. */
export interface Space {
  readonly width: number;
  readonly height: number;
}

/** What a lesson or a class gives the views. */
export interface ViewOwner {
  /** `undefined` while it isn't drawn. */
  measure(): Space | undefined;
  /** `roundMs` is how long the round has been played. */
  onStep(step: ActivityStep, roundMs: number): void;
}

export interface ShownRound<Round = unknown> {
  readonly state: Round;
  readonly material: Material;
  readonly elapsedMs: number;
}

/** Shows an activity's rounds, and tells its owner of each step. It judges nothing. */
export interface ActivityView<Round = unknown> {
  readonly element: HTMLElement;
  /** How long the round in view has been played. */
  readonly elapsedMs: number;
  /** Takes what it needs of a deck's settings, and the page's own texts. */
  configure(settings: Pick<Deck, 'speak'>, messages: object | null | undefined): void;
  /** The columns that suit these pairs best, or `undefined` if they would have to scroll. */
  columnsFor(hand: Hand, material: Material, space: Space): number | undefined;
  /** A round that is new to the view waits, for the owner or the pupil to set it running. */
  show(round: ShownRound<Round> | null): void;
  setRunning(isRunning: boolean): void;
  /** The space has changed, as when a phone is turned. */
  refit(): void;
  focus(): void;
  /** The key of a message that this round needs beside it, if any. */
  noteOn(round: Round): 'checkHelp' | undefined;
  /** How long a round that is over must stay in view to be read. */
  lingerMs(round: Round): number;
}
