import type { MatchGame } from '../../match/index.js';
import { type Choices, firstChoices, optionNames } from './choices.js';
import { dailyKeyOf } from './daily.js';
import { decks } from './decks.js';

type Name = 'storageKey' | 'seed' | 'variant' | 'rows' | 'columns' | 'pairs' | 'conceal';
type Settings = { [Key in Name | 'players' | 'timeLimit']: MatchGame[Key] | null };

const sizes = {
  small: { side: 4, pairs: 6 },
  medium: { side: 6, pairs: 8 },
  large: { side: 8, pairs: 12 },
};
const secondsPerPair = { classic: 2.5, memory: 7.5, connect: 5 };
const SECONDS_TO_READ = 2.5;

/** Each set of choices has a storage key of its own, so that choosing never ends a game. */
export function settingsFor(choices: Choices): Settings {
  const { deck, variant, size, players, clock, daily } = choices;
  if (daily) {
    const storageKey = dailyKeyOf(variant);
    return { ...settingsFor(firstChoices), storageKey, variant, seed: daily, conceal: true };
  }
  const pairs = decks[deck]?.slice(0, sizes[size].pairs) ?? null;
  const side = pairs ? null : sizes[size].side;
  return {
    storageKey: `match-game-site-play-${optionNames.map((name) => choices[name]).join('-')}`,
    seed: null,
    variant,
    rows: side,
    columns: side,
    pairs,
    conceal: false,
    players: players === '1' ? null : Number(players),
    timeLimit: clock === 'down' ? countdownFor(choices) : null,
  };
}

/** Seconds, in whole quarters of a minute. */
function countdownFor({ deck, variant, size }: Choices): number {
  const { side, pairs } = sizes[size];
  const pace = secondsPerPair[variant];
  const seconds = decks[deck] ? pairs * (pace + SECONDS_TO_READ) : (side ** 2 / 2) * pace;
  return Math.ceil(seconds / 15) * 15;
}
