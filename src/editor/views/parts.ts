// What can be made of some of the rows: a section, or a deck of their own.
import { setText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { copyOf, sectionAt, titleOfPart } from '../model/copies.js';
import { isBlank } from '../model/draft.js';
import { setRow } from '../model/edits.js';
import { button, counted, debounced, element, messageOf } from './controls.js';
import { tell, warn } from './notice.js';
import { placeOf } from './row-view.js';
import { goTo } from './steps.js';
import type { Table } from './table.js';

export function showParts(table: Table, desk: Desk): void {
  async function makeDeck(
    ids: readonly number[],
    name: string,
    step: 'pairs' | 'share',
  ): Promise<void> {
    const title = titleOfPart(desk.draft.settings.title, name);
    if (!(await desk.start(copyOf(desk.draft, title, ids)))) return;
    goTo(step);
    scrollTo(0, 0);
    tell(`“${title}” is now a deck of its own. The whole list is under My decks.`);
  }
  const makeOnce = debounced((...args: Parameters<typeof makeDeck>) =>
    makeDeck(...args).catch((error) => warn(messageOf(error))),
  );

  button('select-all', () =>
    table.selectRows(desk.draft.rows.filter((row) => !isBlank(row)).map(({ id }) => id)),
  );
  button('select-none', () => table.selectRows([]));
  button('deck-of-selected', () =>
    makeOnce(table.selected, counted(table.selected.length, 'pair'), 'pairs'),
  );
  button('start-section', () => {
    const row = desk.draft.rows.find(({ id }) => id === table.selected[0]);
    if (!row) return;
    if (row.heading === undefined) desk.edit(setRow(row.id, { heading: '' }), `${row.id} heading`);
    table.focusHeading(row.id);
  });
  table.element.addEventListener('click', ({ target }) => {
    const place = (target as Element).closest('.heading button') && placeOf(target);
    const rows = place ? sectionAt(desk.draft, place.id) : [];
    if (rows[0])
      makeOnce(
        rows.map(({ id }) => id),
        rows[0].heading || 'Section',
        'share',
      );
  });
  // A heading with no words goes once it is left.
  table.element.addEventListener('focusout', ({ target }) => {
    const place = (target as Element).matches('.heading input') && placeOf(target);
    if (place && !(target as HTMLInputElement).value.trim() && document.hasFocus())
      setTimeout(() => desk.edit(setRow(place.id, { heading: undefined }), `${place.id} heading`));
  });

  function render(): void {
    element('div', 'selection').hidden = !table.selected.length;
    element('main', 'editor').classList.toggle('selecting', table.selected.length > 0);
    setText(element('span', 'selected-count'), `${table.selected.length} selected`);
  }
  table.onSelect(render);
  desk.watch(render);
}
