import { copy } from '../../dom/clipboard.js';
import { onEnter } from '../../dom/fields.js';
import { isolated, say } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { QrImage } from '../../dom/qr-image.js';
import { Question } from '../../dom/question.js';
import { markText } from '../../results/code.js';
import { MAX_NAME_LENGTH, tidyName } from '../../results/names.js';
import { scoreOf } from '../../results/score.js';
import type { View } from '../core/game.js';
import { awaitsHandIn, codeIn } from '../core/hand-in.js';
import { triesOf } from '../core/progress.js';
import { resultOf } from '../core/result.js';
import type { LessonMessages } from './messages.js';

export interface HandInActions {
  handIn(name: string, ownsEarlier: boolean): void;
  /** Takes away all that the last pupil left on this device. */
  forgetPupil(): void;
}

const button = (kind?: string): HTMLButtonElement =>
  create('button', { class: kind, part: 'button', type: 'button' });

/** Asks for a name after each try, so that nobody hands in under the last pupil's, and then shows the code. */
export class HandInPanel {
  readonly #name = create('input', {
    dir: 'auto',
    maxlength: MAX_NAME_LENGTH,
    autocomplete: 'off',
    enterkeyhint: 'go',
  });
  readonly #nameLabel = create('span');
  readonly #earlier = create('input', { type: 'checkbox' });
  readonly #earlierText = create('span');
  readonly #earlierLabel = create('label', { class: 'tick' }, this.#earlier, this.#earlierText);
  readonly #submit = button();
  readonly #form = create(
    'div',
    { class: 'stack' },
    create('label', {}, this.#nameLabel, this.#name),
    this.#earlierLabel,
    this.#submit,
  );
  readonly #line = create('p', { role: 'status', tabindex: -1 });
  readonly #code = create('p', { class: 'code', part: 'code', dir: 'ltr', translate: 'no' });
  readonly #copy = button();
  readonly #share = button('quiet');
  readonly #qrTitle = create('summary');
  readonly #qr = new QrImage();
  readonly #question = new Question();
  readonly #notMe = button('plain');
  readonly #receipt = create(
    'div',
    { class: 'stack' },
    this.#line,
    this.#code,
    create('div', { class: 'buttons' }, this.#copy, this.#share),
    create('details', {}, this.#qrTitle, this.#qr.element),
  );
  readonly element = create(
    'div',
    { class: 'hand-in', part: 'hand-in' },
    this.#form,
    this.#receipt,
    this.#question.element,
    this.#notMe,
  );
  #shown: { view: View; messages: LessonMessages } | undefined;

  constructor(actions: HandInActions) {
    const submit = (): void => {
      if (!tidyName(this.#name.value)) return void this.#name.focus();
      actions.handIn(this.#name.value, Boolean(this.#earlierLabel.hidden) || this.#earlier.checked);
      this.#line.focus();
    };
    this.#submit.addEventListener('click', submit);
    onEnter(this.#name, submit);
    this.#copy.addEventListener('click', () => this.#copyCode());
    // It is refused when the pupil closes the sheet.
    this.#share.addEventListener('click', () =>
      navigator.share({ text: this.#code.textContent ?? '' }).catch(() => {}),
    );
    this.#notMe.addEventListener('click', () => {
      const { view, messages } = this.#shown as { view: View; messages: LessonMessages };
      const text = say(messages, 'askNotMe', { name: isolated(view.pupil?.name ?? '') });
      this.#question.ask(
        this.#notMe,
        { text, no: messages.carryOn, yes: this.#notMe.textContent ?? '' },
        actions.forgetPupil,
      );
    });
  }

  /** With no view, nothing shows. */
  render(view: View | undefined, messages: LessonMessages): void {
    const wasAsking = !this.element.hidden && !this.#form.hidden;
    const isAsking = view !== undefined && awaitsHandIn(view);
    const code = view && !isAsking && codeIn(view);
    this.element.hidden = !isAsking && !code;
    this.#form.hidden = !isAsking;
    this.#receipt.hidden = !code;
    if (this.element.hidden) this.#question.withdraw();
    if (!view?.best) return;
    this.#shown = { view, messages };
    const { best, pupil } = view;
    // Pairs that were added since continue a try that has been handed in, which stays that pupil's.
    const owner = pupil?.tries === triesOf(view) ? pupil.name : undefined;
    const score = scoreOf({ outcomes: best.outcomes.filter((outcome) => outcome !== 'unasked') });
    if (isAsking && !wasAsking) [this.#name.value, this.#earlier.checked] = [owner ?? '', false];
    this.#name.readOnly = owner !== undefined;
    const known = code ? pupil?.name : owner;
    showText(this.#notMe, known ? say(messages, 'notMe', { name: isolated(known) }) : '');
    const isEarlier = !best.isHandedIn && score > (resultOf(view)?.score ?? score);
    setAttribute(this.#earlierLabel, 'hidden', !isEarlier);
    setText(this.#earlierText, say(messages, 'earlierTry', { score }));
    setText(this.#nameLabel, messages.yourName);
    setText(this.#submit, messages.handIn);
    if (!code || !pupil) return;
    const name = isolated(pupil.name);
    setText(
      this.#line,
      say(messages, 'codeFor', { name: `${name} (${markText(pupil.mark)})`, score }),
    );
    setText(this.#code, code);
    setText(this.#copy, messages.copyCode);
    showText(this.#share, 'share' in navigator ? messages.shareCode : '');
    setText(this.#qrTitle, messages.qrCode);
    this.#qr.render(code, messages.qrCode);
  }

  async #copyCode(): Promise<void> {
    if (await copy(this.#code.textContent ?? ''))
      setText(this.#copy, this.#shown?.messages.copied ?? '');
    else getSelection()?.selectAllChildren(this.#code);
  }
}
