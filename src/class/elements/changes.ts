import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import type { Deck } from '../../deck/deck.js';
import type { Phase } from '../../race/race.js';

export type ClassState = 'outside' | 'entering' | Phase;

export interface ChangeDetails {
  'state-change': StateChange<ClassState>;
  progress: { readonly pairsLeft: number };
  deck: { readonly title: string | null; readonly lang: string | null };
  missed: { readonly deck: Deck };
}

/** What the page has been told of. */
export interface Told {
  readonly state: ClassState;
  readonly deck?: Deck;
}

export function changesBetween(before: Told, { state, deck }: Told): ChangeOf<ChangeDetails>[] {
  const { title = null, lang = null } = deck ?? {};
  const changes: ChangeOf<ChangeDetails>[] = stateChanges(before.state, state);
  return deck && deck !== before.deck ? [...changes, ['deck', { title, lang }]] : changes;
}
