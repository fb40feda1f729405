import { badSetting } from '../../common/game-error.js';
import { checkSeed } from '../../common/random.js';
import { readInteger, readText } from '../../dom/attributes.js';
import { serverOf } from '../../dom/online/api.js';
import { SIZES } from '../core/fleet.js';

export interface Settings {
  readonly size: number;
  readonly seed: number | null;
  readonly server: string;
  readonly room: string | null;
}

/** Throws an error that names the first bad attribute. */
export function readSettings(game: Element): Settings {
  const size = readInteger(game, 'size') ?? SIZES[0];
  const seed = readInteger(game, 'seed');
  if (!SIZES.includes(size as 8)) throw badSetting('size', size, SIZES.join(' or '));
  return {
    size: size as number,
    seed: seed === null ? null : checkSeed(seed),
    server: serverOf(game),
    room: readText(game, 'room'),
  };
}
