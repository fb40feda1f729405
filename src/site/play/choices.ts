import { isInRange } from '../../common/numbers.js';
import { checkSave, checkVersion } from '../../common/saves.js';
import { parseStored } from '../../dom/storage.js';

const STORAGE_KEY = 'match-game-site-choices';
const VERSION = 1;

/** Each is a group of radio buttons in the form. */
export const options = {
  deck: ['colours', 'animals', 'spanish'],
  variant: ['classic', 'memory', 'connect'],
  size: ['small', 'medium', 'large'],
  players: ['1', '2'],
  clock: ['up', 'down'],
} as const;

export type Option = keyof typeof options;
export const optionNames = Object.keys(options) as Option[];

export type Choices = { readonly [Name in Option]: (typeof options)[Name][number] } & {
  /** The date of the daily board in play, as yyyymmdd, or `null` in free play. */
  readonly daily: number | null;
};

/** The original game. */
export const firstChoices: Choices = {
  deck: 'colours',
  variant: 'classic',
  size: 'medium',
  players: '1',
  clock: 'up',
  daily: null,
};

/** `null` on a first visit, or if they can't be read. */
export function storedChoices(): Choices | null {
  try {
    return read();
  } catch {
    return null;
  }
}

export function storeChoices(choices: Choices): void {
  try {
    // It throws for text that we can't read, which is then left alone.
    read();
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...choices, version: VERSION }));
  } catch {
    // They last for the visit. Where storage fails, the game says so.
  }
}

function read(): Choices | null {
  const text = localStorage.getItem(STORAGE_KEY);
  if (text === null) return null;
  const data = parseStored(text);
  checkVersion(data, VERSION);
  for (const name of optionNames) {
    checkSave(
      options[name].some((value) => value === data[name]),
      name,
    );
  }
  checkSave(data.daily === null || isInRange(data.daily, 0, 99_991_231), 'daily');
  return data as unknown as Choices;
}
