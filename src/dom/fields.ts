// The keys of a text field. An element that has none doesn't carry this.
import { shortcutKey } from './shortcuts.js';

const EDITING_KEY = /^(Arrow.+|Home|End|Backspace|Delete|Enter|Dead|Process|Unidentified)$/;

/** Whether a key goes into the field that has the focus. */
export function isTyping(event: KeyboardEvent): boolean {
  if (!(event.composedPath()[0] as Element).matches('input,textarea')) return false;
  const { key, ctrlKey, metaKey, altKey } = event;
  // AltGr, which types characters, may come as Control with Alt.
  const isShortcut = metaKey || (ctrlKey && !altKey);
  if (isComposing(event) || EDITING_KEY.test(key)) return true;
  return isShortcut ? /^[acvxyz]$/.test(shortcutKey(event)) : /^.$/u.test(key);
}

/** Whether a key belongs to an input method, as the Enter that confirms its word does. */
export function isComposing(event: KeyboardEvent): boolean {
  // Safari has ended the composition by then, and marks that key only with this code.
  return event.isComposing || event.keyCode === 229;
}

/** Calls `submit` when Enter is pressed on a field's finished text. */
export function onEnter(field: HTMLElement, submit: () => void): void {
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    // Or the same key would press a button that `submit` gives the focus to.
    event.preventDefault();
    submit();
  });
}
