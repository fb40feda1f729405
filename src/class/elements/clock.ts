import { formatTime } from '../../common/stopwatch.js';
import { create, setText, showText } from '../../dom/nodes.js';
import { ticker } from '../../dom/ticker.js';
import { COUNTDOWN_MS } from '../../race/race.js';
import type { RoomView } from './view.js';

/** The class's time, and the countdown before it. */
export class Clock {
  readonly time = create('span', { class: 'time', part: 'timer', role: 'timer' });
  readonly countdown = create('p', { class: 'countdown', part: 'countdown', role: 'timer' });
  // Counted from the countdown's start, since a ticker takes no negative time.
  readonly #show = ticker(this.time, (ms) => {
    setText(this.time, formatTime(Math.max(0, ms - COUNTDOWN_MS)));
    const seconds = Math.max(1, Math.ceil((COUNTDOWN_MS - ms) / 1000));
    showText(this.countdown, this.#isCountingDown ? String(seconds) : '');
  });
  #isCountingDown = false;

  /** With `stoppedMs`, it stands there. */
  render({ sight: { phase, elapsedMs }, readClock }: RoomView, stoppedMs?: number | null): void {
    this.#isCountingDown = phase === 'countdown';
    this.time.hidden = phase === 'lobby' || this.#isCountingDown;
    const isRunning = this.#isCountingDown || (phase === 'racing' && typeof stoppedMs !== 'number');
    const read = readClock && ((): number => COUNTDOWN_MS + readClock());
    this.#show(COUNTDOWN_MS + (stoppedMs ?? elapsedMs), isRunning ? read : undefined);
  }

  stop(): void {
    this.#show(0);
  }
}
