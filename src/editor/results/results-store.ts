// A deck's results, in IndexedDB by the deck's id. They are apart from the draft, so that no export can hold them.
import { del, entries, get, update } from 'idb-keyval';
import * as v from 'valibot';
import { checkedField, checkVersion } from '../../common/saves.js';
import { openStore } from '../../dom/database.js';

const VERSION = 1;

const schema = v.object({
  version: v.number(),
  /** Those that were pasted. */
  codes: v.array(v.string()),
  /** Those that came through a server. They stay when the homework has gone. */
  arrivals: v.array(v.object({ code: v.string(), isLate: v.boolean(), room: v.string() })),
  classList: v.string(),
  joinsNames: v.boolean(),
  homework: v.optional(
    v.object({
      server: v.string(),
      room: v.string(),
      code: v.string(),
      token: v.string(),
      dueAt: v.nullable(v.number()),
      keptUntil: v.number(),
      /** The edition that this browser last sent or took, and that deck's fingerprint. */
      edition: v.number(),
      uploaded: v.string(),
    }),
  ),
});

export type Results = v.InferOutput<typeof schema>;
export type SetHomework = NonNullable<Results['homework']>;

export const NO_RESULTS: Results = {
  version: VERSION,
  codes: [],
  arrivals: [],
  classList: '',
  joinsNames: false,
};

/** Throws for results that are damaged or come from a newer editor, which are then never overwritten. */
export function checkResults(data: unknown): Results {
  if (data === undefined) return NO_RESULTS;
  checkVersion(data, VERSION);
  return checkedField('results', () => v.parse(schema, data));
}

/** Anew each time, since Safari drops the connection of a tab in the background. */
const store = () => openStore('match-game-results', 'results');

export const readResults = async (deckId: string): Promise<Results> =>
  checkResults(await get(deckId, store()));

export const allResults = (): Promise<[string, unknown][]> => entries<string, unknown>(store());

/** All the codes of both. For the rest, `other` only fills in what `own` lacks. */
export function joinResults(own: Results, other: Results): Results {
  const arrivals = new Map([...other.arrivals, ...own.arrivals].map((each) => [each.code, each]));
  const homework = own.homework ?? other.homework;
  return {
    ...own,
    codes: [...new Set([...own.codes, ...other.codes])],
    arrivals: [...arrivals.values()],
    classList: own.classList || other.classList,
    joinsNames: own.joinsNames || other.joinsNames,
    ...(homework && { homework }),
  };
}

export const removeResults = (deckId: string): Promise<void> => del(deckId, store());

/** In one transaction, so that two tabs lose nothing. */
export function changeResults(
  deckId: string,
  change: (results: Results) => Results,
): Promise<void> {
  return update(deckId, (data) => change(checkResults(data)), store());
}
