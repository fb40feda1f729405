import { MAX_PAIRS } from '../../deck/pairs.js';
import { isComposing } from '../../dom/fields.js';
import { setAttribute, setText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { isBlank, isFinished, type Place } from '../model/draft.js';
import { setCell, setRow } from '../model/edits.js';
import { warningsOf } from '../model/warnings.js';
import { counted, element } from './controls.js';
import { LINE_BREAK, placeOf, RowView } from './row-view.js';

/** The rows, typing in them, and which of them are current and selected. */
export class Table {
  readonly element = element('ol', 'rows');
  readonly #views = new Map<number, RowView>();
  readonly #desk: Desk;
  #current: Place | undefined;
  #selected: readonly number[] = [];
  readonly #listeners: (() => void)[] = [];

  constructor(desk: Desk) {
    this.#desk = desk;
    this.element.addEventListener('input', ({ target }) => {
      const place = placeOf(target);
      if (!place || !(target instanceof HTMLInputElement)) return;
      const { part = '' } = target.dataset;
      if (part === 'heading')
        return desk.edit(setRow(place.id, { heading: target.value }), `${place.id} heading`);
      const text = target.value.replaceAll(LINE_BREAK, '\n');
      desk.edit(setCell(place, { [part]: text }), `${place.id} ${place.column} ${part}`);
    });
    this.element.addEventListener('focusin', ({ target }) => {
      // A row's warning can move a button from under the finger, so buttons wait for the click.
      if (target instanceof HTMLInputElement) this.select(placeOf(target));
    });
    this.element.addEventListener('click', ({ target, shiftKey }) => {
      const place = placeOf(target);
      if (place && (target as Element).matches('.number')) this.#toggle(place, shiftKey);
      else if (place) this.select(place);
    });
    this.element.addEventListener('keydown', (event) => {
      if (isComposing(event)) return;
      if (event.key === 'Enter' && event.shiftKey) breakLine(event.target);
      else if (event.shiftKey && /^Arrow(Up|Down)$/.test(event.key)) this.#extend(event);
      else this.#moveFocus(event);
    });
    let { id } = desk;
    desk.watch(() => {
      // Rows are numbered within their deck.
      if (id === desk.id) this.#render();
      else this.select(undefined);
      id = desk.id;
    });
  }

  /** The cell that the tools act on. */
  get current(): Place | undefined {
    return this.#current;
  }

  get currentIndex(): number {
    return this.#desk.draft.rows.findIndex(({ id }) => id === this.#current?.id);
  }

  /** The ids of the selected rows, from the top. */
  get selected(): readonly number[] {
    return this.#selected;
  }

  get targets(): readonly number[] {
    return this.#selected.length || !this.#current ? this.#selected : [this.#current.id];
  }

  onSelect(listener: () => void): void {
    this.#listeners.push(listener);
  }

  select(place: Place | undefined, rows: readonly number[] = []): void {
    this.#current = place;
    this.#selected = rows;
    this.#render();
    for (const listener of this.#listeners) listener();
  }

  selectRows(ids: readonly number[]): void {
    this.select(this.#current, ids);
  }

  focusHeading(id: number): void {
    this.#views.get(id)?.focusHeading();
  }

  focus(index: number, column = this.#current?.column ?? 0): void {
    this.#views.get(this.#desk.draft.rows[index]?.id ?? -1)?.cells[column].text.focus();
  }

  reveal(index: number): void {
    this.element.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  /** With Shift, all rows from the current one to this are added. */
  #toggle(place: Place, isRange: boolean): void {
    const ids = this.#desk.draft.rows.map(({ id }) => id);
    const ends = [ids.indexOf(place.id), this.currentIndex];
    const range = isRange && this.#current && ids.slice(Math.min(...ends), Math.max(...ends) + 1);
    const others = this.#selected.filter((id) => id !== place.id);
    const isTakenOut = !range && others.length < this.#selected.length;
    this.select(
      isTakenOut ? undefined : place,
      isTakenOut ? others : [...others, ...(range || [place.id])],
    );
  }

  #extend(event: KeyboardEvent): void {
    const [from, before] = [this.#current?.id, this.targets];
    const index = this.currentIndex + (event.key === 'ArrowUp' ? -1 : 1);
    const next = this.#desk.draft.rows[index]?.id;
    event.preventDefault();
    if (next === undefined) return;
    this.focus(index);
    this.selectRows(before.includes(next) ? before.filter((id) => id !== from) : [...before, next]);
  }

  #moveFocus(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const index = this.currentIndex;
    if (event.key === 'ArrowDown') this.focus(index + 1);
    else if (event.key === 'ArrowUp') this.focus(index - 1);
    else if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    else {
      const inputs = [...this.element.querySelectorAll('input')];
      inputs[inputs.indexOf(event.target) + 1]?.focus();
    }
    event.preventDefault();
  }

  #render(): void {
    const { rows, langs } = this.#desk.draft;
    const ids = new Set(rows.map(({ id }) => id));
    if (!ids.has(this.#current?.id ?? -1)) this.#current = undefined;
    const selected = new Set(this.#selected);
    this.#selected = rows.flatMap((row) => (selected.has(row.id) && !isBlank(row) ? row.id : []));
    for (const [id, view] of this.#views) {
      if (ids.has(id)) continue;
      this.#views.delete(id);
      view.element.remove();
    }
    const warnings = warningsOf(rows, this.#current?.id);
    const items = rows.map((row, index) => {
      const view = this.#views.get(row.id) ?? new RowView(row.id);
      this.#views.set(row.id, view);
      view.render(
        row,
        index + 1,
        langs,
        warnings[index]?.join(' ') ?? '',
        selected.has(row.id) && !isBlank(row),
      );
      setAttribute(view.element, 'aria-current', row.id === this.#current?.id && 'true');
      return view.element;
    });
    const isBatch = items.filter((item) => !item.parentNode).length > 1;
    const firstNew = items.findIndex((item) => !item.parentNode);
    arrange(this.element, items, this.currentIndex);
    // Added pairs go to the end, which may be far out of sight.
    if (isBatch && firstNew > 0) this.reveal(firstNew);
    const full = rows.length >= MAX_PAIRS ? ` A deck holds up to ${MAX_PAIRS}.` : '';
    setText(element('p', 'count'), `${counted(rows.filter(isFinished).length, 'pair')}.${full}`);
  }
}

function breakLine(field: EventTarget | null): void {
  if (!(field instanceof HTMLInputElement) || field.dataset.part !== 'text') return;
  if (field.value.length >= field.maxLength) return;
  field.setRangeText(LINE_BREAK, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Puts the items in order around one that stays, since a moved node loses focus and the pointer. */
function arrange(list: Element, items: readonly Element[], fixedIndex: number): void {
  const fixed = Math.max(fixedIndex, 0);
  if (items[fixed] && !items[fixed].parentNode) list.prepend(items[fixed]);
  for (let index = fixed - 1; index >= 0; index--) {
    const [item, next] = [items[index], items[index + 1]];
    if (item && next?.previousSibling !== item) next?.before(item);
  }
  for (let index = fixed + 1; index < items.length; index++) {
    const [previous, item] = [items[index - 1], items[index]];
    if (item && previous?.nextSibling !== item) previous?.after(item);
  }
}
