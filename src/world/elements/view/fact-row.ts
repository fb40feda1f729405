import { create } from '../../../dom/nodes.js';
import type { Fact } from '../../core/controller.js';
import type { WorldMessages } from './messages.js';
import { factName, factValue } from './wording.js';

/** A percentage gets a bar and a boolean a tick or a cross, each beside its words. */
export function factRow(fact: Fact, messages: WorldMessages): HTMLElement {
  const mark = fact.kind === 'boolean' && fact.value ? 'boolean true' : fact.kind;
  const value = create('dd', { class: mark }, create('span', {}, factValue(fact, messages)));
  if (fact.kind === 'percentage') value.style.setProperty('--_level', `${fact.value}%`);
  return create('div', {}, create('dt', {}, factName(fact, messages)), value);
}
