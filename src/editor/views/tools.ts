import { isComposing } from '../../dom/fields.js';
import { setAttribute } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import type { Place } from '../model/draft.js';
import { removeRows, shiftRows, swapSides, usedRows } from '../model/edits.js';
import { button, debounced, element } from './controls.js';
import { tell } from './notice.js';
import type { Table } from './table.js';

/** The buttons above the table, and their keys. They act on the selected rows, or else the current one. */
export function showTools(table: Table, desk: Desk, openSide: (place: Place) => void): void {
  const placesOf = (ids: readonly number[]): number[] =>
    desk.draft.rows.flatMap(({ id }, index) => (ids.includes(id) ? index : []));
  const move = (step: -1 | 1) => (): void => {
    desk.edit(shiftRows(table.targets, step));
    table.reveal(placesOf(table.targets).at(step < 0 ? 0 : -1) ?? 0);
  };
  function remove(): void {
    const { targets } = table;
    const pairs =
      targets.length > 1
        ? `${targets.length} pairs are`
        : `Pair ${(placesOf(targets)[0] ?? 0) + 1} is`;
    tell(`${pairs} deleted. Undo takes that back.`);
    // With no current pair, the second tap of a double tap deletes nothing.
    table.select(undefined);
    desk.edit(removeRows(targets));
  }
  const tools = {
    undo: element('button', 'undo'),
    redo: element('button', 'redo'),
    up: button('move-up', move(-1)),
    down: button('move-down', move(1)),
    swap: button(
      'swap',
      debounced(() => desk.edit(swapSides(table.targets))),
    ),
    side: button('show-side', () => table.current && openSide(table.current)),
    remove: button('delete', remove),
  };

  function render(): void {
    const { past, future } = desk.history;
    const places = placesOf(table.targets);
    const [first = -1, last = -1, used] = [places[0], places.at(-1), usedRows(desk.draft)];
    const arePairs = first >= 0 && last < used;
    const allowed: Record<keyof typeof tools, unknown> = {
      undo: past.length,
      redo: future.length,
      up: arePairs && first > 0,
      down: arePairs && last < used - 1,
      swap: arePairs,
      side: table.current && places.length === 1,
      remove: first >= 0 && first < Math.max(used, desk.draft.rows.length - 1),
    };
    // Not `disabled`, which would drop the keyboard's place.
    for (const [name, tool] of Object.entries(tools))
      setAttribute(tool, 'aria-disabled', !allowed[name as keyof typeof tools] && 'true');
  }
  table.onSelect(render);
  // Files on their way can be undone before they have changed the draft.
  desk.actor.subscribe(render);
  render();

  const bar = element('fieldset', 'tools');
  bar.addEventListener(
    'click',
    (event) => (event.target as Element).closest('[aria-disabled]') && event.stopPropagation(),
    { capture: true },
  );
  bar.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') table.focus(Math.max(table.currentIndex, 0));
  });
  table.element.addEventListener('keydown', (event) => {
    const moves: Record<string, HTMLElement> = { ArrowUp: tools.up, ArrowDown: tools.down };
    if (isComposing(event)) return;
    if (event.key === 'Escape') tools.side.focus();
    if (!event.altKey || !moves[event.key]) return;
    event.preventDefault();
    moves[event.key]?.click();
  });
  table.element.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('.cell button') && table.current) openSide(table.current);
  });
}
