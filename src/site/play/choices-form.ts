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
    group('mode').value = choices.daily ? 'daily' : 'free';
  }
}
