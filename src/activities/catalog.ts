import type { ActivityName, Deck } from '../deck/deck.js';
import type { Activity } from './activity.js';
import { choosing } from './choose/rules.js';
import { matching } from './match/rules.js';
import { meeting } from './meet/rules.js';
import { typing } from './type/rules.js';

/** The rules of each activity. `views.ts` has what shows them, which the server must not load. */
export const activities: Record<ActivityName, Activity> = {
  meet: meeting,
  match: matching,
  choose: choosing,
  type: typing,
};

export const asksAnything = (name: ActivityName): boolean => activities[name].asks !== 'nothing';

/** For a game with places, which needs something to ask. A deck that asks nothing gets matching. */
export function pathOf({
  activities: names = [],
}: Pick<Deck, 'activities'>): readonly ActivityName[] {
  return names.some(asksAnything) ? names : [...names, 'match'];
}
