import { checkFlag, checkKeyword, readInteger, readKeyword } from '../../dom/attributes.js';
import { dailySeed, randomSeed } from '../../dom/seeds.js';
import { checkDeal, type Deal } from '../core/deal.js';
import { pairsInMarkup } from './markup-pairs.js';
import type { MatchGame } from './match-game.js';

/** The deal that a game's settings ask for now. Throws an error that names the first bad one. */
export function readDeal(game: MatchGame): Deal {
  checkKeyword(game, 'symbols', ['on', 'off']);
  checkFlag(game, 'log', 'verbose');
  checkFlag(game, 'conceal');
  return checkDeal({
    seed: seedFor(game),
    rows: readInteger(game, 'rows'),
    columns: readInteger(game, 'columns'),
    variant: readKeyword(game, 'variant'),
    pairs: game.pairs ?? pairsInMarkup(game),
  });
}

export function seedFor({ seed }: MatchGame): number | string {
  return seed === 'daily' ? dailySeed() : (seed ?? randomSeed());
}
