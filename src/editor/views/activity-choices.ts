import { asksAnything } from '../../activities/catalog.js';
import { ACTIVITIES, type ActivityName } from '../../deck/deck.js';
import { setText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { activitiesOf } from '../model/draft.js';
import { setSettings } from '../model/edits.js';
import { element } from './controls.js';

export const titleOfActivity = (name: ActivityName): string =>
  name.replace(/^./, (letter) => letter.toUpperCase());

/** The ticks for the activities, and which of them gives the score. */
export function showActivityChoices(desk: Desk): void {
  const group = element('fieldset', 'activities');
  const boxes = [...group.querySelectorAll('input')];
  group.addEventListener('change', () => {
    const ticked = ACTIVITIES.filter((name) =>
      boxes.some((box) => box.value === name && box.checked),
    );
    desk.edit(setSettings(() => ({ activities: ticked })));
  });
  desk.watch(({ settings }) => {
    const names = activitiesOf(settings);
    for (const box of boxes) {
      box.checked = names.some((name) => name === box.value);
      // A lesson needs one.
      box.disabled = box.checked && names.length === 1;
    }
    const graded = names.findLast(asksAnything);
    setText(
      element('p', 'graded'),
      graded
        ? `The score comes from first answers in ${titleOfActivity(graded)}.`
        : 'Nothing is asked, so there is no score.',
    );
  });
}
