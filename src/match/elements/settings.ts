import { checkFlag, checkKeyword, readInteger } from '../../dom/attributes.js';
import { checkDeal, type Deal } from '../core/deal.js';

/** A deal as the page asks for it. With no seed, the game draws one. */
export type DealSettings = Omit<Deal, 'seed'> & { readonly seed: number | null };

/** Throws an error that names the first bad attribute. */
export function readSettings(game: Element): DealSettings {
  checkKeyword(game, 'symbols', ['on', 'off']);
  checkFlag(game, 'log', 'verbose');
  const seed = readInteger(game, 'seed');
  const deal = checkDeal({
    seed: seed ?? 0,
    rows: readInteger(game, 'rows'),
    columns: readInteger(game, 'columns'),
  });
  return { ...deal, seed: seed === null ? null : deal.seed };
}
