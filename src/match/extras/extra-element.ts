import type { Problem } from '../../common/game-error.js';
import { readText } from '../../dom/attributes.js';
import { Companion } from '../../dom/companion.js';
import controlsCss from '../../dom/controls.css';
import { EventQueue } from '../../dom/events.js';
import { isTyping } from '../../dom/fields.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage, LANGUAGE_ADDED } from '../../dom/languages.js';
import { causeOf, say } from '../../dom/messages.js';
import { create, createAlert, setAttribute, showText } from '../../dom/nodes.js';
import questionCss from '../../dom/question.css';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { revealer } from '../../dom/reveal.js';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import type { MatchGame } from '../index.js';
import css from './extras.css';
import { type ExtrasMessages, englishMessages } from './messages.js';

/** What one kind of extra does for as long as it is attached to a game. */
export interface Feature {
  /** With none, the element shows only its errors. */
  readonly content?: Node;
  /** Reads the element's attributes, at the start and whenever one has changed. */
  configure?(): void;
  render?(messages: ExtrasMessages): void;
}

export interface Attachment<Game = MatchGame> {
  readonly game: Game;
  /** Aborts when the game or the extra goes. */
  readonly signal: AbortSignal;
  render(): void;
  fire(name: string, detail: unknown): void;
  /** Shows a problem and fires `match-error`, once for each. `null` clears it. */
  report(problem: Problem | null, key?: 'refused' | 'unsaved'): void;
}

/** The `for` attribute, the card and the texts that every extra has. */
export class ExtraElement<Game extends Element = MatchGame> extends SafeHTMLElement {
  static observedAttributes = ['for'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #body = create('div', { class: 'stack' });
  readonly #alert = createAlert();
  readonly #card = create('div', { class: 'card', part: 'card' }, this.#body, this.#alert);
  readonly #revealAlert = revealer(this.#card, this.#alert);
  readonly #events = new EventQueue(this, 'match');
  readonly #css: string;
  readonly #companion: Companion<Game>;
  #feature: Feature | undefined;
  #ownMessages: Partial<ExtrasMessages> | null | undefined;
  #badTarget: Problem | null = null;
  #problem: Problem | null = null;
  /** The message that its cause goes into, if any. */
  #problemKey: 'refused' | 'unsaved' | undefined;

  /** `tags` are those that `for` may name. */
  constructor(
    featureCss: string,
    start: (attachment: Attachment<Game>) => Feature,
    tags = ['match-game'],
  ) {
    super();
    keepKeys(this, isTyping);
    this.#css = featureCss;
    this.#companion = new Companion(this, {
      prefix: 'match',
      wanted: tags.map((tag) => `a <${tag}>`).join(' or '),
      allowed: tags.map((tag) => `<${tag} id="…">`).join(', '),
      accepts: (element): element is Game => tags.includes(element.localName),
      attach: (game, signal) => this.#attach(game, signal, start),
      report: (problem) => {
        this.#badTarget = problem;
        this.#showAlert();
      },
    });
    this.#root.append(this.#card);
    this.#card.hidden = true;
  }

  /** The id of a `<match-game>`. */
  get for(): string | null {
    return readText(this, 'for');
  }
  set for(value: string | null | undefined) {
    setAttribute(this, 'for', value);
  }

  /** Replaces any of the texts. */
  get messages(): ExtrasMessages {
    return applyLanguage(this, 'match-extras', englishMessages, this.#ownMessages);
  }
  set messages(value: Partial<ExtrasMessages> | null | undefined) {
    this.#ownMessages = value;
    this.#render();
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('match'), controlsCss, questionCss, css, this.#css);
    upgradeProperties(this);
    this.#companion.update();
  }

  disconnectedCallback(): void {
    this.#companion.update();
  }

  attributeChangedCallback(): void {
    this.#companion.update();
    queueMicrotask(() => this.#configure());
  }

  #attach(game: Game, signal: AbortSignal, start: (attachment: Attachment<Game>) => Feature): void {
    const render = (): void => this.#render();
    const languageObserver = new MutationObserver(render);
    languageObserver.observe(this.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
    addEventListener(LANGUAGE_ADDED, render, { signal });
    signal.addEventListener('abort', () => {
      languageObserver.disconnect();
      this.#problem = null;
      this.#show(undefined);
    });
    const fire = (name: string, detail: unknown): void => {
      this.#events.add([[name, detail]]);
      this.#events.fire();
    };
    const report = (problem: Problem | null, key?: 'refused' | 'unsaved'): void => {
      if (signal.aborted || problem?.message === this.#problem?.message) return;
      this.#problem = problem;
      this.#problemKey = key;
      this.#showAlert();
      if (!problem) return;
      this.#revealAlert();
      fire('error', { code: problem.code, message: problem.message });
    };
    this.#show(start({ game, signal, render, fire, report }));
  }

  #show(feature: Feature | undefined): void {
    this.#feature = feature;
    this.#body.replaceChildren(...(feature?.content ? [feature.content] : []));
    this.#configure();
  }

  #configure(): void {
    this.#feature?.configure?.();
    this.#render();
  }

  #showAlert(): void {
    const { messages } = this;
    const [problem, key] = this.#badTarget ? [this.#badTarget] : [this.#problem, this.#problemKey];
    const message = problem ? causeOf(messages, problem) : '';
    showText(this.#alert, message && key ? say(messages, key, { message }) : message);
    this.#body.hidden = !this.#feature?.content;
    this.#card.hidden = this.#alert.hidden && this.#body.hidden;
  }

  #render(): void {
    this.#showAlert();
    this.#feature?.render?.(this.messages);
  }
}
