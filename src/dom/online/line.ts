import ReconnectingWebSocket from 'partysocket/ws';
import { GameError } from '../../common/game-error.js';

/** The server's closing code for a refusal that trying again won't mend. */
const REFUSED = 1008;
/** The server beats every 15 seconds. */
const SILENCE_MS = 40_000;

export interface LineListener<Sight> {
  /** `isSettled` says that every order given so far has been answered. */
  onSight(sight: Sight, isSettled: boolean): void;
  onLost(): void;
  /** With `isFinal`, the line has closed for good. */
  onRefusal(problem: GameError, isFinal: boolean): void;
}

type Incoming<Sight> = { id?: number } & (
  | { type: 'sight'; sight: Sight }
  | { type: 'error'; code: string; message: string }
  | { type: 'beat' }
);

/** A socket to one room that mends itself, and sends each order again until it is answered. */
export class Line<Sight> {
  readonly #socket: ReconnectingWebSocket;
  readonly #unanswered = new Map<number, { text: string; resolve(isDone: boolean): void }>();
  readonly #listening = new AbortController();
  #nextId = 0;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(server: string, join: object, listener: LineListener<Sight>) {
    // The spread keeps a classroom from coming back all in the same instant.
    const delays = { minReconnectionDelay: 300 + 500 * Math.random(), maxReconnectionDelay: 4000 };
    const socket = new ReconnectingWebSocket(`${server.replace(/^http/, 'ws')}ws`, [], {
      ...delays,
      maxEnqueuedMessages: 0,
    });
    const options = { signal: this.#listening.signal };
    let refusal: GameError | undefined;
    this.#socket = socket;
    socket.addEventListener(
      'open',
      () => {
        socket.send(JSON.stringify({ type: 'join', ...join }));
        for (const { text } of this.#unanswered.values()) socket.send(text);
      },
      options,
    );
    socket.addEventListener(
      'message',
      ({ data }) => {
        const message: Incoming<Sight> = JSON.parse(data);
        const order = this.#unanswered.get(message.id ?? -1);
        clearTimeout(this.#silence);
        this.#silence = setTimeout(() => socket.reconnect(), SILENCE_MS);
        this.#unanswered.delete(message.id ?? -1);
        order?.resolve(message.type === 'sight');
        if (message.type === 'sight') listener.onSight(message.sight, this.#unanswered.size === 0);
        if (message.type !== 'error') return;
        refusal = new GameError(message.code, message.message);
        if (order || message.code === 'server-full') listener.onRefusal(refusal, false);
      },
      options,
    );
    socket.addEventListener(
      'close',
      ({ code }) => {
        if (code !== REFUSED || !refusal) return listener.onLost();
        this.close();
        listener.onRefusal(refusal, true);
      },
      options,
    );
    addEventListener('offline', () => socket.reconnect(), options);
  }

  /** Resolves once the server has stored the order, or with `false` if it never will. */
  order(order: object): Promise<boolean> {
    const id = this.#nextId++;
    const text = JSON.stringify({ ...order, id });
    this.#socket.send(text);
    return new Promise((resolve) => this.#unanswered.set(id, { text, resolve }));
  }

  close(): void {
    this.#listening.abort();
    clearTimeout(this.#silence);
    this.#socket.close();
    for (const { resolve } of this.#unanswered.values()) resolve(false);
    this.#unanswered.clear();
  }
}
