import { GameError } from '../../common/game-error.js';
import type { Deck } from '../deck.js';
import type { Span } from '../sections.js';

export type Source =
  { readonly text: string } | { readonly name: string; readonly bytes: Uint8Array };

/** What the user has settled. Whatever is absent is proposed. */
export interface Choices {
  /** What stands between the sides. A line break means that each has a line of its own. */
  readonly separator?: string;
  /** Counted from 1. */
  readonly columns?: [number, number];
  readonly header?: boolean;
  /** Such as `windows-1250`. */
  readonly encoding?: string;
  /** The name of a workbook's sheet. */
  readonly sheet?: string;
  /** The pairs to take. */
  readonly range?: readonly Span[];
}

export interface Row {
  /** Where the row starts, counted from 1. In a package, the number of the card. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A row, with what its format says about it. */
export interface SourceRow extends Row {
  /** The row as the source has it. */
  readonly text: string;
  /** Why it is certainly no pair, so that there is nothing to ask. */
  readonly skip?: string | undefined;
  /** Why it gives no pair, though it may have been meant as one. */
  readonly fault?: string | undefined;
  /** Why its cells may be cut in the wrong place. */
  readonly doubt?: string | undefined;
  /** It is a heading of this level, 1 being the highest, whose words are its only cell. */
  readonly level?: number | undefined;
  /** It names the columns of the rows under it. */
  readonly isHeader?: boolean;
  /** It is in a list beside tables, so their headers don't apply to it. */
  readonly isListed?: boolean;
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
  /** Each settles the question. The first is the reading as it stands, if that can be taken. */
  readonly answers: readonly Choices[];
}

/** The choices are the ones in use. Each is absent where it doesn't apply. */
export interface Reading extends Choices {
  /** It was a deck already, which pupils may have played, and not a list. */
  readonly isSaved?: true;
  readonly table: readonly Row[];
  /** While there is a question, it may have more pairs than a deck holds. */
  readonly deck: Deck | null;
  /** All that was found, if `deck` is only a range of it. */
  readonly whole?: Deck;
  /** A workbook's visible sheets. */
  readonly sheets?: readonly string[];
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

/** `rest` goes on from "Line 3, “dog”, ". */
export function askAbout(
  { line, text }: Pick<SourceRow, 'line' | 'text'>,
  rest: string,
  answers: readonly Choices[],
): Question {
  const message = `Line ${line}, ${quoted(tidyCell(text))}, ${rest}`;
  return { line, message, answers: answers.slice(0, 3) };
}

export function tidyCell(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
