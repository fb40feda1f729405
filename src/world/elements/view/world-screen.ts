import type { Cell } from '../../../common/grid.js';
import { ignoreTaps, pressOnce } from '../../../dom/double-tap.js';
import { fillIn, say } from '../../../dom/messages.js';
import { create, createAlert, setAttribute, setText, showText } from '../../../dom/nodes.js';
import { ResultPanel } from '../../../dom/result-panel.js';
import { randomSeed } from '../../../dom/seeds.js';
import { shortcutKey } from '../../../dom/shortcuts.js';
import type { Controller, Status } from '../../core/controller.js';
import { button } from './button.js';
import { Chooser, type Restart } from './chooser.js';
import { MapView } from './map-view.js';
import type { WorldMessages } from './messages.js';
import { SelectionPanel } from './selection-panel.js';
import { StockRow } from './stock-row.js';
import { endingText, obstacleText, statusText } from './wording.js';

export interface ScreenOptions {
  readonly messages: WorldMessages;
  /** There is no world, or it is waiting behind the alert. */
  readonly isHidden: boolean;
  readonly isPast: boolean;
}

type Command = 'step' | 'run' | 'pause' | Restart;

/** An order for one human, waiting for the player to choose its square. */
interface Errand {
  readonly name: string;
  readonly from: Cell;
  /** Why the last square chosen would not do. */
  readonly miss?: string;
}

/** The inside of `<world-game>`. It knows the world only through its controller. */
export class WorldScreen {
  readonly #turn = create('span', { class: 'clock', part: 'turn' });
  readonly #run = button('run');
  readonly #step = button('step', false);
  readonly #endings = [button('retry'), button('again', false)];
  readonly #stock = new StockRow();
  readonly #status = create('p', { part: 'status', role: 'status' });
  readonly #result = new ResultPanel();
  readonly #alert = createAlert();
  readonly #spoken = create('p', { class: 'spoken', role: 'status' });
  readonly #head = create(
    'div',
    { class: 'stack head' },
    create(
      'div',
      { class: 'bar' },
      this.#turn,
      create('div', { class: 'buttons' }, this.#run, this.#step),
    ),
    this.#stock.element,
    this.#status,
  );
  readonly #map: MapView;
  readonly #panel: SelectionPanel;
  readonly #chooser: Chooser;
  readonly #play: HTMLElement;
  readonly #card: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #controller: Controller;
  #errand: Errand | undefined;
  #options: ScreenOptions | undefined;

  constructor(root: ShadowRoot, controller: Controller) {
    this.#root = root;
    this.#controller = controller;
    this.#map = new MapView(controller, {
      onSelect: () => this.#refresh(),
      onChoose: (isByKey) => {
        this.#panel.takeTaps();
        if (this.#errand) this.#finishErrand(this.#errand);
        else if (isByKey) this.#panel.focus();
      },
    });
    this.#panel = new SelectionPanel(controller, {
      onOrder: (name) => this.#order(name),
      onErrand: (name) => {
        // The next turn would call the errand off.
        controller.pause();
        this.#aim({ name, from: this.#map.selection });
      },
    });
    this.#chooser = new Chooser(controller, (restart) => this.#command(restart));
    this.#result.element.append(create('div', { class: 'buttons' }, ...this.#endings));
    this.#play = create(
      'div',
      { class: 'stack play' },
      this.#head,
      create(
        'div',
        { class: 'table' },
        create(
          'div',
          { class: 'stage' },
          this.#map.element,
          this.#map.homeButton,
          this.#result.element,
        ),
        this.#panel.element,
      ),
      this.#chooser.element,
    );
    this.#card = create(
      'div',
      { class: 'card', part: 'card' },
      this.#alert,
      this.#play,
      this.#spoken,
    );
    root.append(this.#card);
    for (const each of this.#buttons()) {
      each.addEventListener('click', () => this.#command(each.value as Command));
    }
    // A double tap would spend two turns, or pause what it had just set running.
    for (const each of [this.#run, this.#step]) pressOnce(each);
    this.#step.setAttribute('aria-keyshortcuts', 'N');
    this.#card.addEventListener('keydown', (event) => this.#shortcut(event));
    for (const type of ['keyup', 'pointerdown']) {
      this.#card.addEventListener(type, () =>
        setAttribute(this.#card, 'data-keys', type === 'keyup'),
      );
    }
    // An errand is for a human on a square, and any change may have moved them.
    controller.subscribe(() => {
      this.#errand = undefined;
    });
  }

  watchLayout(signal: AbortSignal): void {
    const page = this.#root.ownerDocument.defaultView;
    if (page) this.#map.watchLayout(page, signal);
  }

  render(options: ScreenOptions): void {
    const { messages, isHidden, isPast } = options;
    this.#options = options;
    setAttribute(this.#play, 'hidden', isHidden);
    // On a phone the head stays on screen, and so must a problem.
    const alertHome = isHidden ? this.#card : this.#head;
    if (this.#alert.parentNode !== alertHome) alertHome.prepend(this.#alert);
    if (isHidden) return;
    const status = this.#controller.status();
    const { state, turn, goal } = status;
    const ending = endingText(status, messages);
    const isRunning = state === 'running';
    this.#map.render(status, messages);
    this.#panel.render(this.#map.selection, status, messages);
    this.#stock.render(status, messages);
    setText(this.#turn, say(messages, 'turn', { turn, turns: goal.turns }));
    this.#run.value = isRunning ? 'pause' : 'run';
    for (const each of this.#buttons()) {
      setText(each, messages[each.value as Command]);
      each.disabled = isPast;
    }
    // Not `disabled`, which would drop the focus on the last turn.
    for (const each of [this.#run, this.#step])
      setAttribute(each, 'aria-disabled', Boolean(ending) && 'true');
    setAttribute(this.#card, 'data-aiming', Boolean(this.#errand));
    setText(this.#status, this.#errandText(messages) || statusText(status, messages));
    this.#chooser.render(status, messages, isPast);
    setAttribute(this.#status, 'class', status.isUrgent && !ending && 'urgent');
    this.#renderResult(status, ending, messages);
    const isStranded = ending && this.#panel.element.contains(this.#root.activeElement);
    setAttribute(this.#panel.element, 'inert', isPast || Boolean(ending));
    if (isStranded) this.#map.focus();
  }

  showAlert(text: string): void {
    showText(this.#alert, text);
  }

  #buttons(): HTMLButtonElement[] {
    return [this.#run, this.#step, ...this.#endings];
  }

  #errandText(messages: WorldMessages): string {
    const { name, miss } = this.#errand ?? {};
    return name ? fillIn(miss ?? messages.aim, { name }) : '';
  }

  #renderResult(status: Status, ending: string, messages: WorldMessages): void {
    const { population: count, goal, turn } = status;
    const lines = [
      ending,
      say(messages, 'share', { count, total: goal.humans }),
      say(messages, 'ending', { turn }),
    ];
    // The clock can end a game under a finger that was aiming at the map.
    if (ending && this.#result.element.hidden) ignoreTaps(this.#result.element);
    this.#result.renderEnding(lines);
  }

  #refresh(): void {
    if (this.#options) this.render(this.#options);
  }

  #command(command: Command): void {
    if (command !== 'retry' && command !== 'again') {
      this.#controller[command]();
      // The result stands over the map.
      if (!this.#result.element.hidden) this.#revealMap();
      return;
    }
    this.#controller.newGame(command === 'retry' ? this.#controller.status().seed : randomSeed());
    this.#map.focus();
    this.#revealMap();
    ignoreTaps(this.#card);
  }

  #order(name: string, from?: Cell): boolean {
    const options = this.#options;
    // First, because the order's button may be gone afterwards.
    this.#map.focus();
    if (!options || !this.#controller.act(name, this.#map.selection, from)) return false;
    const stock = [...this.#stock.element.children].map(({ textContent }) => textContent);
    setText(this.#spoken, `${say(options.messages, 'done', { name })} ${stock.join(', ')}`);
    return true;
  }

  #aim(errand: Errand | undefined): void {
    this.#errand = errand;
    this.#map.focus();
    this.#refresh();
    if (errand) this.#revealMap();
  }

  /** On a phone the map may be above the screen, and a second tap must not land on it as it comes. */
  #revealMap(): void {
    const { element } = this.#map;
    const { top } = element.getBoundingClientRect();
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    if (element.getBoundingClientRect().top !== top) ignoreTaps(this.#card);
  }

  /** Choosing the human's own square calls the errand off. */
  #finishErrand({ name, from }: Errand): void {
    const { row, column } = this.#map.selection;
    const isHome = row === from.row && column === from.column;
    if (isHome) return void this.#aim(undefined);
    if (!this.#options || this.#order(name, from)) return;
    const [controller, { messages }] = [this.#controller, this.#options];
    const terms = controller.terms({ row, column }).find((each) => each.name === name);
    const facts = controller.facts('square', { row, column });
    const reason =
      terms &&
      terms.obstacle !== 'far' &&
      obstacleText(terms, facts, controller.status(), messages);
    this.#aim({ name, from, miss: reason || messages.missed });
  }

  #shortcut(event: KeyboardEvent): void {
    const { altKey, ctrlKey, metaKey, repeat } = event;
    const key = shortcutKey(event);
    if (altKey || ctrlKey || metaKey || this.#options?.isPast) return;
    // With nothing to call off, Escape is the page's, which may have a dialog to close.
    const canEscape = this.#errand || this.#panel.element.contains(event.target as Node);
    if (key === 'Escape' ? !canEscape : !/^[n1-9]$/.test(key)) return;
    // A held key does nothing more, but it is still not the page's.
    event.preventDefault();
    if (repeat) return;
    if (key === 'Escape') this.#aim(undefined);
    else if (key === 'n') this.#command('step');
    else this.#panel.press(Number(key) - 1);
  }
}
