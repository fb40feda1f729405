import type { ActivityName } from '../deck/deck.js';
import type { ActivityView, ViewOwner } from './activity-view.js';
import chooseCss from './choose/view.css';
import { ChooseView } from './choose/view.js';
import { MatchView } from './match/view.js';
import meetCss from './meet/view.css';
import { MeetView } from './meet/view.js';
import sidesCss from './side-view.css';
import typeCss from './type/view.css';
import { TypeView } from './type/view.js';

/** A view for each activity of the catalog. */
export function createViews(owner: ViewOwner) {
  return {
    meet: new MeetView(owner),
    match: new MatchView(owner),
    choose: new ChooseView(owner),
    type: new TypeView(owner),
  } satisfies Record<ActivityName, ActivityView>;
}

export const viewStyles = [sidesCss, meetCss, chooseCss, typeCss];
