import * as v from 'valibot';
import { fingerprintOf } from '../../common/fingerprint.js';
import { checkedField, checkVersion } from '../../common/saves.js';
import { ACTIVITIES, type Deck } from '../../deck/deck.js';
import { withoutMedia } from '../../deck/outline.js';
import { TEAM_COUNTS } from '../../race/teams.js';
import { type Game, MAX_TURNS, type Move, movesOf, newGame, type Setup, withMove } from './game.js';

const VERSION = 1;

export interface TeamsSave {
  readonly version: number;
  /** Of all in the deck that decides the questions. */
  readonly fingerprint: string;
  readonly setup: Setup;
  /** `null` before the start. */
  readonly moves: readonly Move[] | null;
}

const schema = v.object({
  fingerprint: v.string(),
  setup: v.object({
    names: v.pipe(
      v.array(v.string()),
      v.minLength(TEAM_COUNTS.least),
      v.maxLength(TEAM_COUNTS.most),
    ),
    activities: v.pipe(v.array(v.picklist(ACTIVITIES)), v.minLength(1)),
    turns: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_TURNS)),
    seed: v.number(),
  }),
  moves: v.nullable(
    v.array(
      v.variant('type', [
        v.object({ type: v.literal('play'), step: v.looseObject({ type: v.string() }) }),
        v.object({ type: v.literal('mark'), isRight: v.boolean() }),
        v.object({ type: v.picklist(['reveal', 'end']) }),
      ]),
    ),
  ),
});

const fingerprints = new WeakMap<Deck, string>();

function questionsOf(deck: Deck): string {
  const known =
    fingerprints.get(deck) ??
    fingerprintOf([withoutMedia(deck.pairs), deck.direction, deck.roundSize]);
  fingerprints.set(deck, known);
  return known;
}

export function saveOf(deck: Deck, setup: Setup, game: Game | null): TeamsSave {
  return { version: VERSION, fingerprint: questionsOf(deck), setup, moves: game && movesOf(game) };
}

/** After an edit to the deck, only the teams are kept. Throws for a save that is damaged or newer. */
export function loadSave(data: unknown, deck: Deck): { setup: Setup; game: Game | null } {
  checkVersion(data, VERSION);
  return checkedField('moves', () => {
    const { fingerprint, setup, moves } = v.parse(schema, data);
    const isPlayable = moves && fingerprint === questionsOf(deck);
    return { setup, game: isPlayable ? moves.reduce(withMove, newGame(deck, setup)) : null };
  });
}
