import { badSetting } from '../../common/game-error.js';
import { checkSeed } from '../../common/random.js';
import { readInteger, readText } from '../../dom/attributes.js';
import type { Keyed } from '../../dom/settings.js';
import { serverOf } from '../../online/api.js';
import { linkedRoom } from '../../online/invite-links.js';
import { SIZES } from '../core/fleet.js';

export interface BattleshipSettings extends Keyed {
  readonly size: number;
  readonly seed: number | null;
  readonly server: string;
  readonly room: string | null;
  /** The room in the page's address, unless `room` overrules it. */
  readonly linked: string | null;
  takesUp(storedKey: unknown): boolean;
}

/** Returns a function that reads a game's settings, and throws an error that names the first bad one. */
export function settingsReader(game: Element): () => BattleshipSettings {
  return () => {
    const size = readInteger(game, 'size') ?? SIZES[0];
    const seed = readInteger(game, 'seed');
    if (!SIZES.includes(size as 8))
      throw badSetting('size', size, SIZES.join(' or '), SIZES.join(', '));
    const attributes = {
      size: size as number,
      seed: seed === null ? null : checkSeed(seed),
      server: serverOf(game),
      room: readText(game, 'room'),
    };
    const linked = linkedRoom(game.ownerDocument, 'battleship') ?? null;
    return {
      ...attributes,
      linked: attributes.room ? null : linked,
      // A link comes and goes, and has no say in a game against the computer.
      key: JSON.stringify([attributes, null]),
      // The first release stored the link too.
      takesUp: (storedKey) => storedKey === JSON.stringify([attributes, linked]),
    };
  };
}
