import { GameError } from '../../common/game-error.js';
import type { Deck } from '../deck.js';

export type Source =
  { readonly text: string } | { readonly name: string; readonly bytes: Uint8Array };

/** What the user has settled. Whatever is absent is proposed. */
export interface Choices {
  /** What stands between the sides. A line break means that they are on alternate lines. */
  readonly separator?: string;
  /** Counted from 1. */
  readonly columns?: [number, number];
  readonly header?: boolean;
  /** A label that `TextDecoder` knows, such as `windows-1250`. */
  readonly encoding?: string;
}

export interface Row {
  /** Where the row starts, counted from 1. In a package, the number of the card. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface LeftOut {
  readonly line: number;
  readonly text: string;
  /** A clause such as "it has only one side". */
  readonly reason: string;
}

export interface Question {
  readonly line: number;
  /** Whole sentences, which name the line. */
  readonly message: string;
  /** Making this choice, even as it was proposed, settles the question. */
  readonly choice: keyof Choices;
}

/** The choices are the ones in use. Each is absent where it doesn't apply. */
export interface Reading extends Choices {
  /** It was a deck already, which pupils may have played, and not a list. */
  readonly isSaved?: true;
  readonly table: readonly Row[];
  readonly deck: Deck | null;
  /** Every line that holds something and gave no pair. */
  readonly leftOut: readonly LeftOut[];
  /** What was assumed. */
  readonly notes: readonly string[];
  readonly question?: Question;
}

export function unreadable(message: string): GameError {
  return new GameError('source-unreadable', message);
}

/** A text as a message shows it. */
export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

export function tidyCell(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
