import type { Side } from '../deck/sides.js';
import type { ActivityStep, Hand, Material } from './activity.js';
import type { ActivityMessages, MessageKey } from './messages.js';

/** In pixels. */
export interface Space {
  readonly width: number;
  readonly height: number;
}

export interface ViewSettings {
  readonly speak: boolean | undefined;
  readonly messages: ActivityMessages;
  /** Those that the page gave, which may have some for the matching game. */
  readonly ownMessages: object | null | undefined;
}

/** What a view is given. */
export interface ViewOwner {
  readonly settings: ViewSettings;
  /** `undefined` while it isn't drawn. */
  measure(): Space | undefined;
  onStep<Step extends ActivityStep>(step: Step): void;
  /** Plays a side's sound, or reads it aloud if the lesson does so. */
  say(side: Side): void;
}

export interface ShownRound<Round = unknown> {
  readonly state: Round;
  readonly material: Material;
  readonly elapsedMs: number;
}

/** A button under a round. */
export interface Action {
  readonly label: MessageKey;
  readonly kind: 'main' | 'quiet' | 'plain';
  press(): void;
}

/** Shows an activity's rounds, and tells its owner of each step. It judges nothing. */
export interface ActivityView<Round = unknown> {
  readonly element: HTMLElement;
  /** What the pupil is to do, in a few words. */
  readonly task: MessageKey;
  /** Also called when nothing has changed but the owner's settings. */
  show(round: ShownRound<Round> | null): void;
  actionsFor(round: Round): readonly Action[];
  /** Returns `false` if the main button should have the focus instead. */
  focus(): boolean;
  /** A message that the round needs beside it just now. */
  noteOn?(round: Round): MessageKey | undefined;
  /** What is heard when the round comes to this. */
  soundOf?(round: Round): Side | undefined;
  /** The space has changed, as when a phone is turned or its keyboard opens. */
  refit?(): void;

  // The rest is for a view that is a game of its own.

  /** How long the round in view has been played. */
  readonly elapsedMs?: number;
  /** A round that is new to the view waits, for the owner or the pupil to set it running. */
  setRunning?(isRunning: boolean): void;
  /** The columns that suit these pairs best, or `undefined` if they would have to scroll. */
  columnsFor?(hand: Hand, material: Material, space: Space): number | undefined;
  /** How long a round that is over must stay in view to be read. */
  lingerMs?(round: Round): number;
}
