import type { Desk } from '../desk.js';
import { moveRow } from '../model/edits.js';
import { placeOf } from './row-view.js';
import type { Table } from './table.js';

/** This near the window's top or bottom, the page scrolls. The top has the tools. */
const EDGE_PX = { top: 90, bottom: 40 };

/** A pair is dragged by its number. It uses pointer events, which a finger sends too. */
export function enableDragging(table: Table, desk: Desk): void {
  const list = table.element;
  list.addEventListener('pointerdown', (down) => {
    const place = placeOf(down.target);
    if (!place || down.button || !(down.target as Element).matches('.number')) return;
    const drag = new AbortController();
    let y = down.clientY;

    const follow = (): void => {
      if (drag.signal.aborted) return;
      requestAnimationFrame(follow);
      const beyond = Math.min(y - EDGE_PX.top, 0) + Math.max(y - innerHeight + EDGE_PX.bottom, 0);
      scrollBy(0, beyond / 3);
      const index = [...list.children].filter((row, each) => {
        const { top, height } = row.getBoundingClientRect();
        return each !== table.currentIndex && top + height / 2 < y;
      }).length;
      desk.edit(moveRow(place.id, index), `drag ${down.timeStamp}`);
    };
    const move = ({ clientY }: PointerEvent): void => {
      y = clientY;
      if (list.classList.contains('dragging') || Math.abs(y - down.clientY) < 6) return;
      table.select(place);
      list.classList.add('dragging');
      follow();
    };
    const end = (): void => {
      // The click that ends a drag selects nothing.
      if (list.classList.contains('dragging'))
        addEventListener('click', (click) => click.stopPropagation(), {
          capture: true,
          signal: AbortSignal.timeout(0),
        });
      drag.abort();
      list.classList.remove('dragging');
    };
    addEventListener('pointermove', move, { signal: drag.signal });
    addEventListener('pointerup', end, { signal: drag.signal });
    addEventListener('pointercancel', end, { signal: drag.signal });
  });
}
