import { checkDeal } from '../../match/core/deal.js';
import { readPairs } from './read-pairs.js';
import type { Embed } from './snippet.js';

const headerChoices: Record<string, boolean> = { header: true, pair: false };
const separatorChoices: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';' };

export function fieldOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/** The embed that the form describes. Throws an error that names what is wrong with it. */
export function readForm(form: HTMLFormElement): { embed: Embed; notes: string[] } {
  const text = (name: string): string => fieldOf(form, name).value;
  const { pairs, notes } = readPairs(text('pairs'), {
    separator: separatorChoices[text('separator')],
    hasHeader: headerChoices[text('first-row')],
  });
  const hasColours = pairs.length === 0;
  const settings: Record<string, string | boolean> = {
    seed: text('seed').trim().toLowerCase(),
    rows: hasColours && text('rows') !== '6' && text('rows'),
    columns: hasColours && text('columns') !== '6' && text('columns'),
    variant: text('variant') !== 'classic' && text('variant'),
    symbols: hasColours && !fieldOf(form, 'symbols').checked && 'off',
    conceal: fieldOf(form, 'conceal').checked,
    lang: text('lang'),
    dir: text('lang') === 'ar' && 'rtl',
  };
  const asNumber = (value: unknown): unknown =>
    /^[+-]?\d+$/.test(String(value)) ? Number(value) : value || undefined;
  checkDeal({
    seed: settings.seed === 'daily' ? 0 : (asNumber(settings.seed) ?? 0),
    rows: asNumber(settings.rows),
    columns: asNumber(settings.columns),
  });
  const attributes = Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
  return { embed: { attributes: attributes as Embed['attributes'], pairs }, notes };
}
