import * as v from 'valibot';
import { SIZES } from '../battleship/core/fleet.js';
import { GameError } from '../common/game-error.js';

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

export const joinMessage = v.object({
  type: v.literal('join'),
  game: v.picklist(['battleship', 'race']),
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
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('attempt'), number: count, first: count, second: count }),
]);

/** Names the field at fault but never its value, which may be a token. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new GameError(
    'bad-message',
    `Check the "${v.getDotPath(result.issues[0]) ?? 'form'}" of that message.`,
  );
}

export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError('bad-message', 'That message is not JSON.');
  }
}
