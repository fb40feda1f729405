import { checkFlag, checkKeyword, readInteger, readKeyword } from '../../dom/attributes.js';
import { seedFor } from '../../dom/seeds.js';
import type { Keyed } from '../../dom/settings.js';
import { checkDeal, type Deal } from '../core/deal.js';
import { pairsInMarkup } from './markup-pairs.js';
import { formerKeyOf, keyOf } from './stored-entry.js';

export interface MatchSettings extends Keyed {
  readonly deal: Deal;
  readonly isDaily: boolean;
  takesUp(storedKey: unknown): boolean;
}

type Seed = number | string | null;

/** Throws an error that names the first bad setting. */
export function readSettings(game: Element & { seed: Seed; pairs: unknown }): MatchSettings {
  const { seed } = game;
  checkKeyword(game, 'symbols', ['on', 'off']);
  checkFlag(game, 'log', 'verbose');
  checkFlag(game, 'conceal');
  checkFlag(game, 'speak');
  const deal = checkDeal({
    seed: seedFor(seed),
    rows: readInteger(game, 'rows'),
    columns: readInteger(game, 'columns'),
    variant: readKeyword(game, 'variant'),
    pairs: game.pairs ?? pairsInMarkup(game),
    timeLimit: readInteger(game, 'time-limit'),
    attemptLimit: readInteger(game, 'attempt-limit'),
    players: readInteger(game, 'players'),
  });
  return {
    key: keyOf(deal, seed),
    takesUp: (storedKey) => storedKey === formerKeyOf(deal, seed),
    deal,
    isDaily: seed === 'daily',
  };
}
