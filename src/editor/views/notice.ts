import { setAttribute, setText } from '../../dom/nodes.js';
import { element } from './controls.js';

const SHOWN_MS = 5000;
let timer: ReturnType<typeof setTimeout> | undefined;

function show(text: string, kind?: 'news' | 'lasting'): void {
  const box = element('div', 'notice');
  clearTimeout(timer);
  setAttribute(box, 'class', kind);
  setText(box.firstElementChild as Element, text);
  (box.lastElementChild as HTMLElement).onclick = () => show('');
}

/** Says what was done, for a few seconds. */
export function tell(text: string): void {
  show(text, 'news');
  timer = setTimeout(() => show(''), SHOWN_MS);
}

/** Takes old news away, so that it can't cover what the user has gone on to. */
export function hush(): void {
  if (element('div', 'notice').className === 'news') show('');
}

/** Says what went wrong, until the user has seen it. */
export function warn(text: string): void {
  show(text, 'lasting');
}
