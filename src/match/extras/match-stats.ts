import { readText } from '../../dom/attributes.js';
import { numeral } from '../../dom/messages.js';
import { create, setAttribute } from '../../dom/nodes.js';
import { dailySeed } from '../../dom/seeds.js';
import type { MatchGame } from '../index.js';
import { isOver, isSolo } from './boards.js';
import { isTodaysSeed, localDay } from './days.js';
import { type Attachment, ExtraElement, type Feature } from './extra-element.js';
import { guestIn } from './guests.js';
import css from './match-stats.css';
import type { ExtrasMessages } from './messages.js';
import { preciseTime } from './precise-time.js';
import {
  averageOfFive,
  type BoardRecord,
  kindOf,
  type Run,
  recordOf,
  streakOn,
  withDailyStart,
  withRun,
} from './stats-record.js';
import { StatsStore } from './stats-store.js';

/**
 * The player's times on the kind of board that a game shows, and their daily streak.
 *
 * @tag match-stats
 * @fires match-error - `{ code, message }`
 * @csspart card - The whole panel.
 * @csspart chart - The bars of the latest runs.
 * @csspart error - The message about a problem.
 */
export class MatchStats extends ExtraElement {
  static override observedAttributes = ['for', 'storage-key'];

  #panel: StatsPanel | undefined;

  constructor() {
    const store = new StatsStore();
    super(css, (attachment) => {
      attachment.signal.addEventListener('abort', () => {
        this.#panel = undefined;
      });
      this.#panel = new StatsPanel(attachment, store, () => this.storageKey);
      return this.#panel;
    });
  }

  /** The best run on the kind of board in the game, or `null` if there is none. */
  get best(): { ms: number; hints: number } | null {
    const best = this.#panel?.record.best;
    return best ? { ms: best.ms, hints: best.hints } : null;
  }

  /** Whether the run in the game will go into the times or, once it is over, did. */
  get counts(): boolean {
    return this.#panel?.counts ?? false;
  }

  /** The name under which the times are kept in `localStorage`. With none, they last for the visit. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }
}

class StatsPanel implements Feature {
  readonly content = create('div', { class: 'stack' });
  readonly #attachment: Attachment;
  readonly #store: StatsStore;
  readonly #key: () => string | null;
  /** Read as each game is dealt, because a page's listener may deal another before ours hears of a win. */
  #board: Board;

  constructor(attachment: Attachment, store: StatsStore, key: () => string | null) {
    const { game, signal, render } = attachment;
    this.#attachment = attachment;
    this.#store = store;
    this.#key = key;
    this.#board = boardOf(game);
    game.addEventListener(
      'match-deal',
      ({ detail: { seed } }) => {
        this.#board = { ...boardOf(game), seed };
        render();
      },
      { signal },
    );
    game.addEventListener(
      'match-state-change',
      ({ detail: { state, previous } }) => {
        const { kind, seed, isLink } = this.#board;
        const hasStarted = previous === 'idle' && state === 'running';
        if (hasStarted && !isLink && seed !== null && isTodaysSeed(seed))
          store.add((stats) => withDailyStart(stats, kind, seed));
        render();
      },
      { signal },
    );
    game.addEventListener(
      'match-clear',
      ({ detail: { elapsedMs, hints, seed } }) => {
        const { kind, isSolo, isLink } = this.#board;
        const visit = { seed, day: localDay(), isToday: isTodaysSeed(seed) };
        if (isSolo && !isLink)
          store.add((stats) => withRun(stats, kind, { ms: elapsedMs, hints }, visit));
        render();
      },
      { signal },
    );
    addEventListener('storage', render, { signal });
  }

  get record(): BoardRecord {
    return recordOf(this.#store.sync(this.#key()).stats, this.#board.kind);
  }

  get counts(): boolean {
    const { state, elapsedMs } = this.#attachment.game;
    const { runs, daily } = this.record;
    if (!this.#board.isSolo || this.#board.isLink) return false;
    if (isOver(state)) return runs.some(({ ms }) => ms === elapsedMs);
    return daily?.seed !== this.#board.seed || (daily.isOpen && state !== 'idle');
  }

  render(messages: ExtrasMessages): void {
    const { game, report } = this.#attachment;
    const { kind, seed, isSolo, isLink } = this.#board;
    const { stats, problem } = this.#store.sync(this.#key());
    const record = recordOf(stats, kind);
    const { best, runs, daily } = record;
    const today = { seed: game.seed === 'daily' ? dailySeed() : localDay(), day: localDay() };
    const isDaily = isSolo && !isLink && (isTodaysSeed(seed) || seed === daily?.seed);
    const notes = [
      isLink && messages.linkNotCounted,
      isSolo ? !isLink && !runs.length && messages.noRuns : messages.onePlayer,
      [best, ...runs].some((run) => run?.hints) && messages.withHints,
      isDaily && (isOver(game.state) || this.counts ? messages.practice : messages.notCounted),
    ];
    this.content.replaceChildren(
      create('p', { class: 'title' }, messages.stats),
      figures([
        [messages.best, timeOf(best)],
        [messages.average, timeOf(averageOfFive(record))],
        [messages.streak, numeral(messages, streakOn(stats, today))],
      ]),
      ...(runs.length ? [chart(runs, messages)] : []),
      ...notes.flatMap((note) => (note ? create('p', { class: 'note' }, note) : [])),
    );
    report(problem, 'unsaved');
  }
}

interface Board {
  readonly kind: string;
  readonly seed: number | null;
  readonly isSolo: boolean;
  /** A friend's board, which is never recorded. */
  readonly isLink: boolean;
}

function boardOf(game: MatchGame): Board {
  const save = game.save();
  return {
    kind: save ? kindOf(save) : '',
    seed: game.currentSeed,
    isSolo: isSolo(save),
    isLink: guestIn(game) === 'link',
  };
}

function timeOf(run: Run | null): string {
  return run ? preciseTime(run.ms, run.hints) : '–';
}

function figures(rows: [name: string, value: string][]): HTMLElement {
  const entries = rows.map(([name, value]) =>
    create(
      'div',
      {},
      create('dt', {}, name),
      create('dd', {}, create('bdi', { dir: 'ltr' }, value)),
    ),
  );
  return create('dl', {}, ...entries);
}

function chart(runs: readonly Run[], messages: ExtrasMessages): HTMLElement {
  const slowest = Math.max(1, ...runs.map(({ ms }) => ms));
  const bars = runs.map((run) => {
    const bar = create('span', { class: run.hints ? 'hinted' : null, title: timeOf(run) });
    bar.style.setProperty('--_share', String(run.ms / slowest));
    return bar;
  });
  const label = `${messages.stats}: ${runs.map(timeOf).join(', ')}`;
  return create(
    'div',
    { class: 'chart', part: 'chart', role: 'img', 'aria-label': label },
    ...bars,
  );
}
