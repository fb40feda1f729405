import { GameError } from '../common/game-error.js';
import { readText } from '../dom/attributes.js';
import { Companion } from '../dom/companion.js';
import controlsCss from '../dom/controls.css';
import { eventQueue } from '../dom/events.js';
import { type Inspectable, inspectable } from '../dom/inspectable.js';
import { create, createAlert, setAttribute, showText } from '../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../dom/register.js';
import { adoptStyles, cardStyles } from '../dom/styles.js';
import chartCss from './chart/chart.css';
import css from './game-inspector.css';
import { Recorder } from './recorder.js';
import { StatelyLink } from './stately.js';
import { Workbench } from './workbench.js';

type Game = Element & { [inspectable]: Inspectable };

/**
 * Draws a game's statechart, sends it events and steps through its history.
 *
 * @tag game-inspector
 * @fires inspector-error - `{ code, message }`
 * @csspart card - The whole inspector.
 * @csspart toolbar - The row with Back and Forward.
 * @csspart button - Each button.
 * @csspart status - The number of the step that is shown.
 * @csspart diagram - The statecharts.
 * @csspart panel - Each of the four panels.
 * @csspart send - The panel of events that are allowed now.
 * @csspart events - The panel with the history.
 * @csspart changes - The panel with what a step changed.
 * @csspart context - The panel with the context.
 * @csspart error - The message about a problem.
 * @cssprop --inspector-surface - The card's background.
 * @cssprop --inspector-paper - The background of the diagram and the panels.
 * @cssprop --inspector-text - The text colour.
 * @cssprop --inspector-accent - The colour of active states and of buttons.
 * @cssprop --inspector-on-accent - The colour of text on those.
 * @cssprop --inspector-font - The font family.
 */
export class GameInspector extends SafeHTMLElement {
  static observedAttributes = ['for', 'stately-url'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #alert = createAlert();
  readonly #card = create('div', { class: 'card', part: 'card', lang: 'en' }, this.#alert);
  readonly #fire = eventQueue(this, 'inspector');
  readonly #companion = new Companion<Game>(this, {
    prefix: 'inspector',
    wanted: 'a game element',
    accepts: (element): element is Game => inspectable in element,
    attach: (game, signal) => this.#attach(game[inspectable], signal),
    report: (problem) => this.#showProblem(problem),
  });
  #recorder: Recorder | undefined;
  #stately: StatelyLink | undefined;

  constructor() {
    super();
    this.#root.append(this.#card);
  }

  /** The id of a game element in the same document or shadow root. */
  get for(): string | null {
    return readText(this, 'for');
  }
  set for(value: string | null | undefined) {
    setAttribute(this, 'for', value);
  }

  /** The page that "Open in Stately Inspector" opens, in place of Stately's hosted one. */
  get statelyUrl(): string | null {
    return readText(this, 'stately-url');
  }
  set statelyUrl(value: string | null | undefined) {
    setAttribute(this, 'stately-url', value);
  }

  /** Shows the step before. Returns `false` at the oldest one. */
  back(): boolean {
    this.#companion.flush();
    return this.#recorder?.goTo(this.#recorder.earlier) ?? false;
  }

  /** Shows the step after, or the live game. Returns `false` if it is live already. */
  forward(): boolean {
    this.#companion.flush();
    return this.#recorder?.goTo(this.#recorder.later) ?? false;
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('inspector'), controlsCss, css, chartCss);
    upgradeProperties(this);
    this.#companion.update();
  }

  disconnectedCallback(): void {
    this.#companion.update();
  }

  attributeChangedCallback(name: string): void {
    if (name === 'for') this.#companion.update();
    else if (this.#recorder) this.#showProblem(null);
  }

  #attach(game: Inspectable, signal: AbortSignal): void {
    let frame = 0;
    // Drawing waits for a frame, so the game's own work stays quick however fast events come.
    const draw = (): void => {
      frame = 0;
      workbench.render();
    };
    const recorder = new Recorder(game, {
      onChange: () => {
        frame ||= requestAnimationFrame(draw);
      },
      onActor: (actor) => this.#stately?.follow(actor),
      onInspection: (inspection) => this.#stately?.forward(inspection),
    });
    const workbench = new Workbench(recorder, () => this.#openStately());
    this.#recorder = recorder;
    this.#showProblem(null);
    this.#card.append(workbench.element);
    workbench.render();
    signal.addEventListener('abort', () => {
      recorder.stop();
      workbench.stop();
      cancelAnimationFrame(frame);
      this.#stately?.close();
      this.#recorder = this.#stately = undefined;
    });
  }

  #openStately(): void {
    this.#stately?.close();
    this.#stately = undefined;
    try {
      this.#stately = new StatelyLink(this.ownerDocument.defaultView ?? window, this.statelyUrl);
      this.#stately.follow(this.#recorder?.actor);
      this.#showProblem(null);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#showProblem(error);
      this.#fire([['error', { code: error.code, message: error.message }]]);
    }
  }

  #showProblem(problem: GameError | null): void {
    showText(this.#alert, problem?.message ?? '');
  }
}
