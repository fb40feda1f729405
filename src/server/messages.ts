import * as v from 'valibot';
import { SIZES } from '../battleship/core/fleet.js';
import { badMessage, GameError } from '../common/game-error.js';
import { ACTIVITIES } from '../deck/deck.js';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const secret = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const fleet = v.pipe(
  v.array(v.object({ row: count, column: count, isDown: v.boolean() })),
  v.length(5),
);

export const playerRequest = v.object({ name: v.string(), token: v.optional(secret) });

export const roomRequest = v.variant('game', [
  v.object({ game: v.literal('battleship'), token: secret, size: v.picklist(SIZES) }),
  v.object({ game: v.literal('race'), token: secret }),
]);

/** The game's own rules check a board and a deck, and say what is wrong with them. */
const unchecked = v.optional(v.unknown());

export const raceRequest = v.object({
  token: secret,
  variant: v.optional(v.string()),
  rows: v.optional(count),
  columns: v.optional(count),
  pairs: unchecked,
});

export const classRequest = v.object({ deck: unchecked });

export const pupilRequest = v.object({
  code: v.string(),
  name: v.string(),
  /** A pupil who draws their own can safely ask again. */
  token: v.optional(v.pipe(secret, v.minLength(22))),
});

export const tokenRequest = v.object({ room: secret, token: secret });

const dueAt = v.nullish(count, null);

export const homeworkRequest = v.object({ deck: v.unknown(), dueAt });

export const correctionRequest = v.object({ token: secret, deck: unchecked, dueAt });

export const handInRequest = v.object({ code: v.string() });

export const homeworkOrder = v.variant('type', [
  v.object({ type: v.literal('hand-in'), code: v.string() }),
  v.object({ type: v.literal('due'), dueAt }),
]);

export const joinMessage = v.object({
  type: v.literal('join'),
  game: v.picklist(['battleship', 'race', 'class']),
  room: secret,
  token: secret,
});

export const orderMessage = v.looseObject({ id: count });

export const battleshipOrder = v.variant('type', [
  v.object({ type: v.picklist(['arrange', 'ready']), round: count, fleet }),
  v.object({ type: v.literal('fire'), round: count, cell: count }),
  v.object({ type: v.picklist(['resign', 'rematch']), round: count }),
]);

export const raceOrder = v.variant('type', [
  v.object({ type: v.picklist(['start', 'rematch']), heat: count }),
  v.object({
    type: v.literal('attempt'),
    heat: count,
    number: count,
    first: count,
    second: count,
    elapsedMs: v.optional(count),
  }),
]);

/** The lesson checks the rest, since each activity has steps of its own. */
export const pupilOrder = v.looseObject({ heat: count, number: count, elapsedMs: count });

const flag = v.exactOptional(v.boolean());

export const teacherOrder = v.variant('type', [
  v.object({ type: v.picklist(['start', 'end', 'rematch']), heat: count }),
  v.object({ type: v.literal('remove'), pupil: count }),
  v.object({
    type: v.literal('settings'),
    settings: v.object({
      isLocked: flag,
      hidesNames: flag,
      hidesRanks: flag,
      showsAllPlaces: flag,
    }),
  }),
  v.object({
    type: v.literal('activity'),
    heat: count,
    activity: v.nullable(v.picklist(ACTIVITIES)),
  }),
  v.object({ type: v.literal('teams'), count }),
  v.object({ type: v.literal('team'), pupil: count, team: count }),
]);

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw badMessage(v.getDotPath(result.issues[0]) ?? 'form');
}

export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError('bad-message', 'That message is not JSON.');
  }
}
