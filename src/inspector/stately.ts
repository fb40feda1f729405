import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef, Subscription } from 'xstate';
import { badSetting, GameError } from '../common/game-error.js';
import { inspectActor } from '../common/inspection.js';
import { webAddress } from '../dom/addresses.js';

const HOSTED_PAGE = 'https://stately.ai/inspect';

/** The library cuts arrays at this length too, and its own limit of 10 would lose most of a board. */
const MAX_ITEMS = 100_000;

/** Streams one game's actors to a Stately Inspector in a window that it opens. */
export class StatelyLink {
  readonly #inspector: ReturnType<typeof createBrowserInspector>;
  readonly #listening = new AbortController();
  readonly #receiver: Window;
  #actor: AnyActorRef | undefined;
  #isConnected = false;
  #inspection: Subscription | undefined;

  /** Throws a `GameError` for a bad address or a blocked window. */
  constructor(view: Window, address: string | null) {
    const url = checkAddress(address ?? HOSTED_PAGE, view.document.baseURI);
    // A new window each time: one that is reused may not reload, and so never shakes hands again.
    const receiver = view.open(url, '_blank');
    if (!receiver) {
      throw new GameError('popup-blocked', 'The browser blocked the window. Allow pop-ups here.');
    }
    this.#receiver = receiver;
    // The library never removes its listener, and heeds any window, so it gets a stand-in.
    const standIn = {
      open: () => receiver,
      addEventListener: (_type: string, listener: (message: MessageEvent) => void) => {
        const onMessage = (message: MessageEvent): void => {
          if (message.source !== receiver || message.data?.type !== '@statelyai.connected') return;
          listener(message);
          this.#isConnected = true;
          this.#stream();
        };
        view.addEventListener('message', onMessage, { signal: this.#listening.signal });
      },
    };
    this.#inspector = createBrowserInspector({
      url,
      window: standIn as unknown as Window,
      serializationDepthLimit: MAX_ITEMS,
      // Each handshake gets the actors as they are, which a bounded replay could have dropped.
      maxDeferredEvents: 0,
    });
  }

  follow(actor: AnyActorRef | undefined): void {
    this.#actor = actor;
    this.#stream();
  }

  close(): void {
    this.#listening.abort();
    this.#inspection?.unsubscribe();
    this.#inspector.stop();
  }

  #stream(): void {
    this.#inspection?.unsubscribe();
    if (!this.#actor || !this.#isConnected) return;
    this.#inspection = inspectActor(this.#actor, (inspection) => {
      if (!this.#receiver.closed) this.#inspector.inspect.next?.(inspection);
    });
  }
}

function checkAddress(address: string, base: string): string {
  const url = webAddress(address, base);
  if (url) return url;
  throw badSetting('stately-url', address, 'an http or https address');
}
