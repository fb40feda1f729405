import type { ActivityStep } from '../../activities/activity.js';
import type {
  Action,
  ActivityView,
  Space,
  ViewOwner,
  ViewSettings,
} from '../../activities/activity-view.js';
import { activityMessages, type MessageKey } from '../../activities/messages.js';
import { createViews } from '../../activities/views.js';
import type { Side } from '../../deck/sides.js';
import { languageOf } from '../../dom/languages.js';
import { setAttribute } from '../../dom/nodes.js';
import { pageClock } from '../../dom/page-clock.js';
import { Voice } from '../../dom/voice.js';
import { type Fit, nextActivity, nextDeal } from '../core/engine.js';
import type { Progress, Round } from '../core/progress.js';
import { MediaAhead } from './media-ahead.js';

/** A longer wait between two steps is a break, and not time spent on the lesson. */
const LONGEST_STEP_MS = 60_000;

/** A lesson or a class. */
export interface StageOwner extends Pick<ViewOwner, 'measure'> {
  /** `roundMs` is how long the round has been played. */
  onStep(step: ActivityStep, roundMs: number): void;
}

/** What a card has left beside its own rows and edges, or `undefined` while it isn't drawn. */
export function spaceIn(card: HTMLElement, used: Space): Space | undefined {
  // For a moment the card is as tall as the page lets it be.
  card.classList.add('stretched');
  const { clientWidth, clientHeight } = card;
  card.classList.remove('stretched');
  if (clientWidth) return { width: clientWidth - used.width, height: clientHeight - used.height };
}

/** Where a lesson or a class shows its rounds: each in the view of its activity. */
export class Stage implements ViewOwner {
  readonly views: ReturnType<typeof createViews>;
  readonly #owner: StageOwner;
  readonly #voice = new Voice();
  readonly #media = new MediaAhead();
  #settings: ViewSettings = { speak: undefined, messages: activityMessages, ownMessages: null };
  #progress: Progress | undefined;
  #shownAt = 0;
  /** The last sound that was played by itself, and the round that it was played for. */
  #heard: readonly unknown[] = [];

  constructor(owner: StageOwner) {
    this.#owner = owner;
    this.views = createViews(this);
  }

  get elements(): HTMLElement[] {
    return this.#all.map(({ element }) => element);
  }

  get settings(): ViewSettings {
    return this.#settings;
  }

  /** The view of the round that was last shown. */
  get current(): ActivityView | undefined {
    return this.#viewOf(this.#progress?.round);
  }

  /** How long that round has been played. */
  get elapsedMs(): number {
    const sinceStep = Math.min(Math.round(pageClock.now() - this.#shownAt), LONGEST_STEP_MS);
    return this.current?.elapsedMs ?? (this.#progress?.round?.elapsedMs ?? 0) + sinceStep;
  }

  configure(settings: ViewSettings): void {
    this.#settings = settings;
    if (settings.speak) this.#voice.prepare();
    this.show(this.#progress);
  }

  measure(): Space | undefined {
    return this.#owner.measure();
  }

  onStep(step: ActivityStep): void {
    this.#owner.onStep(step, this.elapsedMs);
  }

  say(side: Side): void {
    const { element } = this.current ?? this.views.match;
    this.#voice.say(side, this.#settings.speak ? languageOf(element) : null);
  }

  /** The columns in which the next round would fit, if there are any. */
  columnsFor(progress: Progress, size?: number, space = this.measure()): number | undefined {
    const { activity, hand } = nextDeal(progress, size);
    return space && this.#viewOf({ activity })?.columnsFor?.(hand, progress.plan, space);
  }

  /** The largest next round that fits. Where none does, or the space is unknown, it may scroll. */
  fit(progress: Progress): Fit {
    const space = this.#viewOf({ activity: nextActivity(progress) })?.columnsFor && this.measure();
    if (!space) return {};
    for (let size = progress.plan.roundSize; size >= 2; size--) {
      const columns = this.columnsFor(progress, size, space);
      if (columns) return { size, columns };
    }
    return { size: 2, columns: 2 };
  }

  /** How long this round must stay in view once it is over. */
  lingerMs({ round }: Progress): number {
    return this.#viewOf(round)?.lingerMs?.(round?.state) ?? 0;
  }

  noteOn({ round }: Progress): MessageKey | undefined {
    return this.#viewOf(round)?.noteOn?.(round?.state);
  }

  actionsFor({ round }: Progress): readonly Action[] {
    return this.#viewOf(round)?.actionsFor(round?.state) ?? [];
  }

  show(progress: Progress | undefined): void {
    if (progress?.round !== this.#progress?.round) this.#shownAt = pageClock.now();
    this.#progress = progress;
    for (const view of this.#all) {
      const round = view === this.current && progress?.round;
      view.show(round && progress ? { ...round, material: progress.plan } : null);
    }
    if (progress) this.#media.fetchFor(progress);
  }

  setRunning(isRunning: boolean): void {
    this.current?.setRunning?.(isRunning);
  }

  /** The matching game pauses and falls silent by itself. */
  hush(): void {
    this.#voice.stop();
  }

  /** Plays what the round has to be heard at this point, once. */
  sound(): void {
    const round = this.#progress?.round;
    const heard = [round?.hand, this.current?.soundOf?.(round?.state)] as const;
    if (heard.every((each, at) => each === this.#heard[at])) return;
    this.#heard = heard;
    if (heard[1]) this.say(heard[1]);
    else this.#voice.stop();
  }

  /** Hides every view but that of this round. */
  reveal(progress: Progress | undefined, isInert = false): void {
    for (const view of this.#all) {
      setAttribute(view.element, 'hidden', view !== this.#viewOf(progress?.round));
      setAttribute(view.element, 'inert', isInert);
    }
  }

  get #all(): ActivityView[] {
    return Object.values(this.views);
  }

  #viewOf(round: Pick<Round, 'activity'> | null | undefined): ActivityView | undefined {
    return round ? this.views[round.activity.name] : undefined;
  }
}
