import { find } from '../page.js';

/** A timer has no clock of its own, so a slider can drive it. */
export function setUpTimer(section: HTMLElement): void {
  const timer = find(section, 'match-timer');
  const seconds = find(section, 'input');
  const show = (): void => {
    timer.elapsedMs = seconds.valueAsNumber * 1000;
  };
  seconds.addEventListener('input', show);
  show();
}
