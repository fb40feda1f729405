import { readText } from '../../dom/attributes.js';
import { create, setAttribute } from '../../dom/nodes.js';
import { dailySeed } from '../../dom/seeds.js';
import { type Attachment, ExtraElement, type Feature } from './extra-element.js';
import css from './match-stats.css';
import type { ExtrasMessages } from './messages.js';
import { preciseTime } from './precise-time.js';
import {
  averageOfFive,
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

  constructor() {
    const store = new StatsStore();
    super(css, (attachment) => keepStats(attachment, store, () => this.storageKey));
  }

  /** The name under which the times are kept in `localStorage`. With none, they last for the visit. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }
}

function keepStats(attachment: Attachment, store: StatsStore, key: () => string | null): Feature {
  const { game, signal, render, report } = attachment;
  const content = create('div', { class: 'stack' });
  const kindNow = (): string => {
    const save = game.save();
    return save ? kindOf(save) : '';
  };
  // Read as each game is dealt, because a page's listener may deal another before ours hears of a win.
  let kind = kindNow();
  let seed = game.currentSeed;

  game.addEventListener(
    'match-deal',
    ({ detail }) => {
      [kind, seed] = [kindNow(), detail.seed];
      render();
    },
    { signal },
  );
  game.addEventListener(
    'match-state-change',
    ({ detail: { state, previous } }) => {
      const [startedKind, today] = [kind, dailySeed()];
      if (previous !== 'idle' || state !== 'running' || seed !== today) return;
      store.add((stats) => withDailyStart(stats, startedKind, today));
      render();
    },
    { signal },
  );
  game.addEventListener(
    'match-clear',
    ({ detail }) => {
      const [clearedKind, today] = [kind, dailySeed()];
      const run = { ms: detail.elapsedMs, hints: detail.hints };
      store.add((stats) => withRun(stats, clearedKind, run, detail.seed, today));
      render();
    },
    { signal },
  );
  addEventListener('storage', render, { signal });

  return {
    content,
    render(messages) {
      const { stats, problem } = store.sync(key());
      const record = recordOf(stats, kind);
      const { best, runs, daily } = record;
      const notes = [
        !runs.length && messages.noRuns,
        [best, ...runs].some((run) => run?.hints) && messages.withHints,
        (seed === dailySeed() || seed === daily?.seed) && messages.practice,
      ];
      content.replaceChildren(
        create('p', { class: 'title' }, messages.stats),
        figures([
          [messages.best, timeOf(best)],
          [messages.average, timeOf(averageOfFive(record))],
          [messages.streak, String(streakOn(stats, dailySeed()))],
        ]),
        ...(runs.length ? [chart(runs, messages)] : []),
        ...notes.flatMap((note) => (note ? create('p', { class: 'note' }, note) : [])),
      );
      report(problem, messages.unsaved);
    },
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
