// The player's tries at friends' links, kept apart from every game of their own.
import { fingerprintOf } from '../../common/fingerprint.js';
import type { GameError } from '../../common/game-error.js';
import { checkSave, checkVersion, type Unchecked } from '../../common/saves.js';
import { inStorage, parseStored, storageProblem } from '../../dom/storage.js';
import { loadSave } from '../core/save.js';
import type { MatchSave } from '../index.js';

const VERSION = 2;
const KEPT_TRIES = 20;

/** What has been played on a link's board. The link itself holds the board. */
export type Try = Pick<MatchSave, 'state' | 'elapsedMs' | 'attempts' | 'active' | 'hints'>;

export interface TryPlace {
  read(): Try;
  write(played: Try): void;
}

type Entry = Try & { readonly link: string };

export const noTry: Try = { state: 'idle', elapsedMs: 0, attempts: [], active: null, hints: 0 };

function boardIdOf({ seed, rows, columns, variant, pairs }: Unchecked | MatchSave): string {
  return fingerprintOf([seed, rows, columns, variant, pairs]);
}

/** Two friends' runs on one board are two links. */
function linkIdOf(run: MatchSave): string {
  return fingerprintOf([boardIdOf(run), run.attempts]);
}

function tryIn({ state, elapsedMs, attempts, active, hints }: Try): Try {
  return { state, elapsedMs, attempts, active, hints };
}

function loadEntries(data: unknown): Entry[] {
  checkVersion(data, VERSION);
  if (data.version === 1) {
    // It is one game's save, which names a board and no link.
    loadSave(data);
    return [{ link: boardIdOf(data), ...tryIn(data as unknown as Try) }];
  }
  const { tries } = data;
  checkSave(Array.isArray(tries) && tries.every((each) => typeof each?.link === 'string'), 'tries');
  return tries;
}

/** Reads storage at each use, so that tabs keep each other's tries. Unreadable text is left alone. */
export class LinkTries {
  problem: GameError | null = null;
  readonly #key: () => string | null;
  /** What couldn't be stored, which lasts for the visit. */
  readonly #unwritten = new Map<string, Try>();

  constructor(key: () => string | null) {
    this.#key = key;
  }

  /** Where the try at one link is kept. Its ids are worked out once, since a deck may be large. */
  at(run: MatchSave): TryPlace {
    const link = linkIdOf(run);
    const ids = [link, boardIdOf(run)];
    const read = (key: string): [own: Entry | undefined, others: Entry[]] => {
      const text = inStorage((storage) => storage.getItem(key));
      const entries = text === null ? [] : loadEntries(parseStored(text));
      const own = entries.find((entry) => ids.includes(entry.link));
      if (own) loadSave({ ...run, ...tryIn(own) });
      return [own, entries.filter((entry) => entry !== own)];
    };
    return {
      read: () => tryIn(this.#unwritten.get(link) ?? this.#inKey(read)?.[0] ?? noTry),
      write: (played) => {
        this.#unwritten.set(link, played);
        this.#inKey((key) => {
          const tries = [...read(key)[1], { link, ...played }].slice(-KEPT_TRIES);
          inStorage((storage) => storage.setItem(key, JSON.stringify({ version: VERSION, tries })));
          this.#unwritten.delete(link);
        });
      },
    };
  }

  #inKey<Result>(action: (key: string) => Result): Result | undefined {
    const key = this.#key();
    this.problem = null;
    try {
      return key ? action(key) : undefined;
    } catch (error) {
      this.problem = storageProblem(error);
    }
  }
}
