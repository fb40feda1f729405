import { element } from './controls.js';
import { hush } from './notice.js';

export type Step = 'pairs' | 'look' | 'preview' | 'share' | 'results';

export const isAt = (step: Step): boolean => element('main', 'editor').dataset.step === step;

/** The style sheet shows the step's section. */
export function goTo(step: Step): void {
  element('main', 'editor').dataset.step = step;
  for (const button of element('fieldset', 'steps').querySelectorAll('button'))
    button.setAttribute('aria-pressed', String(button.value === step));
}

export function showSteps(): void {
  goTo('pairs');
  for (const button of element('fieldset', 'steps').querySelectorAll('button'))
    button.addEventListener('click', () => {
      hush();
      goTo(button.value as Step);
    });
  // A wide window has the preview beside every step, as when a tablet is turned.
  matchMedia('(min-width: 960px)').addEventListener('change', () => {
    if (isAt('preview')) goTo('pairs');
  });
}
