import { textOf } from './text.js';

/** What a message about a bad setting needs, in any language. */
type Setting = Readonly<Record<'name' | 'value' | 'allowed', string>>;

/** `code` is for programs and `message` is for people. They are the detail of every `<prefix>-error` event. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

/** A problem with what it takes to word it in another language. */
export type Cause = Problem & { readonly setting?: Setting | undefined };

/** Bad input. */
export class GameError extends RangeError {
  readonly code: string;
  readonly setting: Setting | undefined;

  constructor(code: string, message: string, setting?: Setting) {
    super(message);
    this.code = code;
    this.setting = setting;
  }
}

/** Names the setting, its value and what is allowed. `allowed` says the last with few words or none. */
export function badSetting(
  name: string,
  given: unknown,
  advice: string,
  allowed = advice,
): GameError {
  const value = textOf(given);
  const message = `${name}="${value}" is not allowed. Use ${advice}.`;
  return new GameError(`invalid-${name}`, message, { name, value, allowed });
}

export function notInRange(name: string, value: unknown, min: number, max: number): GameError {
  return badSetting(name, value, `a whole number from ${min} to ${max}`, `${min} … ${max}`);
}

export function notAmong(name: string, value: unknown, choices: readonly string[]): GameError {
  return badSetting(name, value, `one of: ${choices.join(', ')}`, choices.join(', '));
}

/** For a step or an order that the rules refuse. */
export const notAllowed = (reason: string): GameError => new GameError('not-allowed', reason);

/** Names the field at fault but never its value, which may be a token. */
export const badMessage = (field: string): GameError =>
  new GameError('bad-message', `Check the "${field}" of that message.`);
