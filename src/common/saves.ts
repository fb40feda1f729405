import { GameError } from './game-error.js';

export type Unchecked = Readonly<Record<string, unknown>>;

export function damagedSave(field: string): GameError {
  return new GameError('save-damaged', `The save is damaged: check its "${field}".`);
}

/** Throws unless `isSound`, naming the field at fault. */
export function checkSave(isSound: unknown, field: string): asserts isSound {
  if (!isSound) throw damagedSave(field);
}

/** Throws unless `data` is a save of a version that this code can read. */
export function checkVersion(data: unknown, newest: number): asserts data is Unchecked {
  const version = (data as Unchecked | null)?.version;
  checkSave(Number.isInteger(version) && (version as number) > 0, 'version');
  if ((version as number) > newest) {
    throw new GameError('save-newer', `The save has version ${version} and needs a newer script.`);
  }
}

/** Runs a check that has errors of its own, and blames any of them on one field of the save. */
export function checkedField<Value>(field: string, check: () => Value): Value {
  try {
    return check();
  } catch {
    throw damagedSave(field);
  }
}
