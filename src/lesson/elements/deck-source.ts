import { GameError } from '../../common/game-error.js';
import { boundedJson } from '../../deck/json.js';
import { checkPairs } from '../../deck/pairs.js';
import { readText } from '../../dom/attributes.js';
import { pairsInMarkup } from '../../match/elements/markup-pairs.js';

/** Finds a lesson's deck: its property, the file that `src` names, or its children, in that order. */
export class DeckSource {
  /** The `deck` property. */
  given: unknown = null;
  readonly #element: Element;
  readonly #onArrival: () => void;
  #file: { readonly src: string; data?: unknown; fault?: string } | undefined;

  constructor(element: Element, onArrival: () => void) {
    this.#element = element;
    this.#onArrival = onArrival;
  }

  /** The deck, still to be checked, or `undefined` while there is none yet. */
  read(): unknown {
    const src = readText(this.#element, 'src');
    if (this.given) return this.given;
    if (src) return this.#fetched(src);
    const json = this.#element.querySelector('script[type="application/json"]')?.textContent;
    if (json) return parsed(json);
    const pairs = pairsInMarkup(this.#element);
    // In markup, a line break is only a space.
    return pairs ? { pairs: checkPairs(pairs) } : undefined;
  }

  /** Has a file that could not be fetched tried again at the next read. */
  retry(): void {
    if (this.#file?.fault) this.#file = undefined;
  }

  #fetched(src: string): unknown {
    if (src !== this.#file?.src) {
      const file = { src };
      this.#file = file;
      void fetchDeck(src, this.#element.baseURI)
        .then(
          (data) => ({ data }),
          ({ message }: Error) => ({ fault: message }),
        )
        .then((outcome) => {
          Object.assign(file, outcome);
          this.#onArrival();
        });
    }
    const { data, fault } = this.#file;
    if (fault) throw new GameError('invalid-src', `src="${src}" could not be loaded. ${fault}`);
    return data;
  }
}

function parsed(json: string, revive?: (key: string, value: unknown) => unknown): unknown {
  try {
    return boundedJson(json, { revive });
  } catch (error) {
    throw new GameError('invalid-deck', `The deck is not JSON: ${(error as Error).message}`);
  }
}

async function fetchDeck(src: string, base: string): Promise<unknown> {
  const response = await fetch(new URL(src, base));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  // A file names its media from where it lies.
  return parsed(await response.text(), (key, value) =>
    /^(image|audio|backImage)$/.test(key) &&
    typeof value === 'string' &&
    !/^[a-z]+:|^$/i.test(value)
      ? new URL(value, response.url).href
      : value,
  );
}
