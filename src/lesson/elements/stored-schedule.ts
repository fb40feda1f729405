import { scheduleKeyOf } from '../../deck/identity.js';
import type { Problems } from '../../dom/problems.js';
import { inStorage, parseStored, storageProblem } from '../../dom/storage.js';
import type { Recall } from '../core/game.js';
import type { NamedPlan } from '../core/saved-lesson.js';
import { dayOf, duePairs, readSchedule, type Schedule } from '../core/schedule.js';
import { withRecall } from '../core/spacing.js';

/** The schedule beside a lesson's stored place. It is read at each use, so tabs always agree. */
export class StoredSchedule {
  readonly #problems: Pick<Problems<'unscheduled'>, 'report'>;
  #place: { readonly key: string; readonly plan: NamedPlan } | undefined;

  constructor(problems: Pick<Problems<'unscheduled'>, 'report'>) {
    this.#problems = problems;
  }

  /** Without both, nothing is scheduled. */
  open(storageKey: string | null | undefined, plan: NamedPlan | undefined): void {
    const key = storageKey && scheduleKeyOf(storageKey);
    if (key !== this.#place?.key) this.#problems.report('unscheduled', null);
    this.#place = key && plan ? { key, plan } : undefined;
  }

  /** The places of the pairs that are due today, the longest due first. */
  get due(): number[] {
    const place = this.#place;
    try {
      return place ? duePairs(read(place), place.plan.pairIds, dayOf(new Date())) : [];
    } catch {
      // The next answer reports it.
      return [];
    }
  }

  /** What can't be read is never overwritten. */
  record(recalls: readonly Recall[1][]): void {
    const place = this.#place;
    if (!place || !recalls.length) return;
    try {
      const schedule = recalls.reduce(
        (before, { pair, isKnown }) =>
          withRecall(before, place.plan.pairIds[pair] as number, isKnown, dayOf(new Date())),
        read(place),
      );
      inStorage((storage) => storage.setItem(place.key, JSON.stringify(schedule)));
      this.#problems.report('unscheduled', null);
    } catch (error) {
      const problem = storageProblem(error);
      // The place is in the same storage, and says so when that is full or blocked.
      if (!problem.code.startsWith('storage')) this.#problems.report('unscheduled', problem);
    }
  }

  clear(): void {
    try {
      if (this.#place) localStorage.removeItem(this.#place.key);
    } catch {
      // Blocked storage has nothing in it.
    }
  }
}

function read({ key, plan }: { key: string; plan: NamedPlan }): Schedule {
  const text = inStorage((storage) => storage.getItem(key));
  return readSchedule(text === null ? null : (parseStored(text) ?? {}), plan.deckId);
}
