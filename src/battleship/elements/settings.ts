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
  readonly invitation: string | null;
}

/** Returns a function that reads a game's settings, and throws an error that names the first bad one. */
export function settingsReader(game: Element): () => BattleshipSettings {
  // It outlasts later changes of the hash, which would otherwise end the game.
  let linked: string | undefined;
  return () => {
    const size = readInteger(game, 'size') ?? SIZES[0];
    const seed = readInteger(game, 'seed');
    if (!SIZES.includes(size as 8)) throw badSetting('size', size, SIZES.join(' or '));
    const attributes = {
      size: size as number,
      seed: seed === null ? null : checkSeed(seed),
      server: serverOf(game),
      room: readText(game, 'room'),
    };
    linked = linkedRoom(game.ownerDocument, 'battleship') ?? linked;
    const invitation = attributes.room ?? linked ?? null;
    return { ...attributes, invitation, key: JSON.stringify([attributes, linked]) };
  };
}
