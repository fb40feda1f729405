import type { ActivityView, ViewOwner } from './activity-view.js';
import type { ActivityName } from './catalog.js';
import { MatchView } from './match/view.js';

/** A view for each activity of the catalog. */
export function createViews(owner: ViewOwner) {
  return { match: new MatchView(owner) } satisfies Record<ActivityName, ActivityView>;
}
