import { localDay } from '../../match/extras/days.js';
import { type Choices, optionNames } from './choices.js';

/** The radio buttons beside the game. */
export class ChoicesForm {
  readonly #form: HTMLFormElement;

  constructor(form: HTMLFormElement, choose: (change: Partial<Choices>) => void) {
    this.#form = form;
    form.addEventListener('change', ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === 'mode') choose({ daily: value === 'daily' ? localDay() : null });
      else choose({ [name]: value });
    });
  }

  render(choices: Choices): void {
    const group = (name: string) => this.#form.elements.namedItem(name) as RadioNodeList;
    for (const name of optionNames) group(name).value = choices[name];
    // On an earlier day's board neither is chosen, so that one tap leads to today's.
    const mode = choices.daily ? choices.daily === localDay() && 'daily' : 'free';
    for (const radio of group('mode')) radio.checked = radio.value === mode;
  }
}
