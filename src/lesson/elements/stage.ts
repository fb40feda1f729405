import type { Activity, Material } from '../../activities/activity.js';
import type { ActivityView, Space, ViewOwner } from '../../activities/activity-view.js';
import type { ActivityName } from '../../activities/catalog.js';
import { createViews } from '../../activities/views.js';
import type { Deck } from '../../deck/deck.js';
import { setAttribute } from '../../dom/nodes.js';
import { type Fit, nextHand } from '../core/engine.js';
import type { Progress } from '../core/progress.js';

/** What a card has left beside its own rows and edges, or `undefined` while it isn't drawn. */
export function spaceIn(card: HTMLElement, used: Space): Space | undefined {
  // For a moment the card is as tall as the page lets it be.
  card.classList.add('stretched');
  const { clientWidth, clientHeight } = card;
  card.classList.remove('stretched');
  if (clientWidth) return { width: clientWidth - used.width, height: clientHeight - used.height };
}

/** Where a lesson or a class shows its rounds: each in the view of its activity. */
export class Stage {
  readonly views: ReturnType<typeof createViews>;
  readonly #owner: ViewOwner;
  #current: ActivityView | undefined;

  constructor(owner: ViewOwner) {
    this.#owner = owner;
    this.views = createViews(owner);
  }

  get elements(): HTMLElement[] {
    return this.#all.map(({ element }) => element);
  }

  /** The view of the round that was last shown. */
  get current(): ActivityView | undefined {
    return this.#current;
  }

  configure(settings: Pick<Deck, 'speak'>, messages: object | null | undefined): void {
    for (const view of this.#all) view.configure(settings, messages);
  }

  /** The columns in which the next round would fit, if there are any. */
  columnsFor(progress: Progress, size?: number, space = this.#owner.measure()): number | undefined {
    const { plan } = progress;
    return space && this.#viewOf(plan.activity).columnsFor(nextHand(progress, size), plan, space);
  }

  /** The largest next round that fits. Where none does, or the space is unknown, it may scroll. */
  fit(progress: Progress): Fit {
    const space = this.#owner.measure();
    if (!space) return {};
    for (let size = progress.plan.roundSize; size >= 2; size--) {
      const columns = this.columnsFor(progress, size, space);
      if (columns) return { size, columns };
    }
    return { size: 2, columns: 2 };
  }

  /** How long the round that has just ended must stay in view. */
  lingerMs({ plan, round }: Progress): number {
    return round ? this.#viewOf(plan.activity).lingerMs(round.state) : 0;
  }

  noteOn({ plan, round }: Progress): 'checkHelp' | undefined {
    return round ? this.#viewOf(plan.activity).noteOn(round.state) : undefined;
  }

  show(progress: Progress | undefined): void {
    const { round, plan } = progress ?? {};
    this.#current = round && plan ? this.#viewOf(plan.activity) : undefined;
    for (const view of this.#all)
      view.show(round && view === this.#current ? { ...round, material: plan as Material } : null);
  }

  /** Hides every view but that of this round. */
  reveal(progress: Progress | undefined, isInert = false): void {
    for (const view of this.#all) {
      const isShown = progress?.round && view === this.#viewOf(progress.plan.activity);
      setAttribute(view.element, 'hidden', !isShown);
      setAttribute(view.element, 'inert', isInert);
    }
  }

  get #all(): ActivityView[] {
    return Object.values(this.views);
  }

  #viewOf({ name }: Activity): ActivityView {
    return this.views[name as ActivityName];
  }
}
