import type { GameError } from '../common/game-error.js';
import { readText } from './attributes.js';
import { LANGUAGE_ADDED } from './languages.js';
import type { Problems } from './problems.js';

export interface Keyed {
  /** The same for settings that ask for the same game. It is stored, so its spelling is for good. */
  readonly key: string;
}

export type Applied<Values extends Keyed> = Values & {
  readonly storageKey: string | null;
  readonly isNewGame: boolean;
};

type SettingProblems = Pick<Problems<'badSetting'>, 'report' | 'suspect' | 'has'>;

/** Draws and saves what new settings have changed, and tells the page. */
export type Effect = () => void;

/** Reads a game's settings when they may have changed. Changes made together apply together. */
export class Settings<Values extends Keyed> {
  readonly #element: Element;
  readonly #problems: SettingProblems;
  readonly #read: () => Values;
  readonly #apply: (settings: Applied<Values> | null) => Effect;
  readonly #effects: Effect[] = [];
  #lastGood: Applied<Values> | undefined;
  #isStale = true;

  /** `read` throws a `GameError` for a bad setting, and `apply` then gets `null`. */
  constructor(
    element: Element,
    problems: SettingProblems,
    steps: { read(): Values; apply(settings: Applied<Values> | null): Effect },
  ) {
    this.#element = element;
    this.#problems = problems;
    this.#read = steps.read;
    this.#apply = steps.apply;
  }

  /** The settings apply in a microtask, or sooner if the game is used. */
  readonly changed = (): void => {
    this.#isStale = true;
    queueMicrotask(() => this.#element.isConnected && this.flush());
  };

  /**
   * The settings, or `null` while one is bad. It is for getters: waiting changes reach the game, but
   * nothing is drawn, saved or fired until the next flush.
   */
  current(): Applied<Values> | null {
    if (this.#isStale) {
      this.#isStale = false;
      this.#effects.push(this.#apply(this.#check()));
    }
    return this.#problems.has('badSetting') ? null : (this.#lastGood ?? null);
  }

  /** The same for an action, which also runs the effects that are waiting. */
  flush(): Applied<Values> | null {
    this.current();
    for (const effect of this.#effects.splice(0)) effect();
    return this.current();
  }

  /** Watches all that settings are read from, beyond attributes and properties, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const page = this.#element.ownerDocument;
    const observer = new MutationObserver(this.changed);
    observer.observe(page, { subtree: true, attributeFilter: ['lang'] });
    observer.observe(this.#element, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    signal.addEventListener('abort', () => observer.disconnect());
    for (const type of ['DOMContentLoaded', LANGUAGE_ADDED]) {
      page.defaultView?.addEventListener(type, this.changed, { signal });
    }
    this.changed();
  }

  #check(): Applied<Values> | null {
    const element = this.#element;
    let values: Values;
    try {
      values = this.#read();
    } catch (error) {
      // The parser may be half way through the children. We read again when it has finished.
      const isEarly = element.ownerDocument.readyState === 'loading' && element.firstElementChild;
      this.#problems[isEarly ? 'suspect' : 'report']('badSetting', error as GameError);
      return null;
    }
    const before = this.#lastGood;
    const storageKey = readText(element, 'storage-key');
    // Another storage key may be another player, who must not be handed this game.
    const isNewPlayer =
      Boolean(storageKey && before?.storageKey) && storageKey !== before?.storageKey;
    this.#problems.report('badSetting', null);
    this.#lastGood = {
      ...values,
      storageKey,
      isNewGame: values.key !== before?.key || isNewPlayer,
    };
    return this.#lastGood;
  }
}
