import { create } from '../dom/nodes.js';
import { type ActorRecord, stateText } from './actors.js';
import { eventName } from './chart/wording.js';
import { differencesBetween } from './differences.js';
import type { SentEvent, Step } from './recorder.js';
import { preview } from './values.js';

/** The events of one step, and what they changed. */
export class ChangesPanel {
  readonly element = create('div', { class: 'changes' });
  #step: Step | undefined;

  render(step: Step): void {
    if (step === this.#step) return;
    this.#step = step;
    const named = (records: readonly ActorRecord[], name: string): ActorRecord | undefined =>
      records.find((record) => record.name === name);
    const names = new Set([...step.before, ...step.actors].map(({ name }) => name));
    const rows = [...names].flatMap((name) =>
      changeRows(name, named(step.before, name), named(step.actors, name)),
    );
    const nothing = step.events.length ? 'Nothing changed.' : 'No event yet.';
    this.element.replaceChildren(
      step.events.length ? create('ol', {}, ...step.events.map(eventRow)) : '',
      rows.length ? create('ul', {}, ...rows) : create('p', { class: 'note' }, nothing),
    );
  }
}

export function payloadText({ event: { type, ...payload }, label }: SentEvent): string {
  if (label !== undefined) return label;
  // The start event of a child carries its input, which may be nothing.
  return Object.values(payload).some((part) => part !== undefined) ? preview(payload) : '';
}

function eventRow(sent: SentEvent): HTMLElement {
  const details = create('span', { class: 'preview' }, `to ${sent.to} ${payloadText(sent)}`);
  return create('li', {}, create('b', {}, eventName(sent.event.type)), ' ', details);
}

function changeRows(name: string, before?: ActorRecord, after?: ActorRecord): HTMLElement[] {
  const from = before ? stateText(before) : 'not running';
  const to = after ? stateText(after) : 'not running';
  const rows = from === to ? [] : [changeRow(name, from, to)];
  if (!before || !after) return rows;
  const { found, isComplete } = differencesBetween(before.context, after.context);
  for (const { path, before, after } of found) {
    rows.push(changeRow(`${name}.${path}`, preview(before), preview(after)));
  }
  if (!isComplete) rows.push(create('li', { class: 'note' }, `There may be more in ${name}.`));
  return rows;
}

function changeRow(path: string, before: string, after: string): HTMLElement {
  const name = create('span', { class: 'key' }, path);
  const was = before === 'undefined' ? '' : create('del', {}, before);
  return create('li', {}, name, ' ', was, ' → ', create('ins', {}, after));
}
