// Nothing is undone out of sight.
import { shortcutKey } from '../../dom/shortcuts.js';
import type { Desk } from '../desk.js';
import type { Draft, Row } from '../model/draft.js';
import { button } from './controls.js';
import { tell } from './notice.js';
import type { SideDialog } from './side-dialog.js';
import { isAt } from './steps.js';
import type { Table } from './table.js';

/** A file that arrives gives each step its own copy of a row. */
const isSame = (row: Row, other?: Row): boolean =>
  row === other || JSON.stringify(row) === JSON.stringify(other);

const changedRows = (before: Draft, after: Draft): number[] =>
  after.rows.length === before.rows.length
    ? after.rows.flatMap((row, index) => (isSame(row, before.rows[index]) ? [] : index))
    : [
        after.rows.findIndex((row, index) => !isSame(row, before.rows[index])),
        after.rows.length - 1,
      ];

export function enableUndo(table: Table, desk: Desk, side: SideDialog): void {
  function step(type: 'undo' | 'redo'): void {
    const { past, future, draft } = desk.history;
    const next = type === 'undo' ? past.at(-1) : future[0];
    if (!next) return;
    // Files of which none has arrived yet.
    if (next === draft) {
      desk.actor.send({ type });
      return;
    }
    const rows = changedRows(draft, next);
    const isInTable = rows.length > 0 || next.langs !== draft.langs;
    const isOwnSide = rows.length === 1 && draft.rows[rows[0] ?? 0]?.id === side.place.id;
    if (side.isOpen && !isOwnSide) return;
    if (isInTable && !isAt('pairs')) {
      tell(`The next step to ${type} changes the pairs. Go to Pairs for that.`);
      return;
    }
    desk.actor.send({ type });
    if (rows.length) table.reveal(rows.find((index) => index >= 0) ?? 0);
    else if (!isInTable && !isAt('look') && next.settings.title === draft.settings.title)
      tell(`A change to the settings is ${type}ne.`);
  }

  button('undo', () => step('undo'));
  button('redo', () => step('redo'));
  document.addEventListener('keydown', (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && shortcutKey(event);
    // These have fields that are no part of the deck, and keep the browser's own undo.
    const isApart = (event.target as Element).closest('dialog:not(#side), #share, #results');
    if ((key !== 'z' && key !== 'y') || isApart) return;
    event.preventDefault();
    step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
}
