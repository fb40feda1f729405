import { formatTime } from '../../common/stopwatch.js';
import { ignoreTaps, pressOnce } from '../../dom/double-tap.js';
import { say } from '../../dom/messages.js';
import { create, createAlert, setAttribute, setText, showText } from '../../dom/nodes.js';
import { ResultPanel } from '../../dom/result-panel.js';
import { shortcutKey } from '../../dom/shortcuts.js';
import { ticker } from '../../dom/ticker.js';
import type { ChangeDetails } from '../core/changes.js';
import { gridInHtml } from '../core/copied-grid.js';
import { CELLS, clashesOf } from '../core/grid.js';
import { looksLikePuzzle } from '../core/parse.js';
import type { SudokuEvent } from '../core/session-machine.js';
import type { View } from '../core/view.js';
import type { SudokuMessages } from './messages.js';
import { type Choices, PuzzleChooser } from './puzzle-chooser.js';
import { turnTo } from './sudoku-board.js';
import { contentText, hintOf, placesText } from './wording.js';

const buttonActions = { idle: 'start', running: 'pause', paused: 'resume', won: 'again' } as const;
const tools = ['undo', 'redo', 'pencil', 'hint'] as const;
type Tool = (typeof tools)[number];
type Notice = 'firstOfMany' | 'pencilOnEntry';

export interface Actions extends Choices {
  send(event: SudokuEvent): void;
  togglePencil(): void;
}

export interface ScreenOptions {
  readonly messages: SudokuMessages;
  readonly isHidden: boolean;
  readonly isPast: boolean;
  readonly isPencil: boolean;
  /** Whether an entry that breaks no rule is shown to be wrong. */
  readonly showsWrong: boolean;
  readClock(): number;
}

/** Whether nothing has taken a paste, and the focus is on nothing that could. */
function isUnclaimed({ defaultPrevented, currentTarget }: Event): boolean | undefined {
  const { activeElement } = currentTarget as Document;
  return !defaultPrevented && activeElement?.matches('body,a,button,[type="checkbox"]');
}

/** The inside of `<sudoku-game>`: built once, then patched from each view. */
export class SudokuScreen {
  readonly #timer = create('span', { class: 'clock', part: 'timer', role: 'timer' });
  readonly #button = create('button', { part: 'button', type: 'button' });
  readonly #board = create('sudoku-board', { part: 'board', exportparts: 'cell,ring' });
  readonly #result = new ResultPanel();
  readonly #tools = tools.map((value) =>
    create('button', { class: 'quiet', part: 'tool', type: 'button', value }),
  );
  readonly #status = create('p', { part: 'status', role: 'status' });
  readonly #spoken = create('p', { class: 'spoken', role: 'status' });
  readonly #alert = createAlert();
  readonly #chooser: PuzzleChooser;
  readonly #play: HTMLElement;
  readonly #card: HTMLElement;
  readonly #showTime = ticker(this.#timer, (ms) => setText(this.#timer, formatTime(ms)));
  readonly #root: ShadowRoot;
  readonly #actions: Actions;
  #notice: Notice | undefined;
  #shown: [View | undefined, ScreenOptions] | undefined;

  constructor(root: ShadowRoot, actions: Actions) {
    this.#root = root;
    this.#actions = actions;
    this.#chooser = new PuzzleChooser(actions, () => this.#afterChoice());
    const toolbar = create('div', { class: 'buttons' }, ...this.#tools);
    this.#play = create(
      'div',
      { class: 'stack' },
      create('div', { class: 'bar' }, this.#timer, this.#button),
      create('div', { class: 'stage' }, this.#board, this.#result.element),
      toolbar,
      this.#status,
      this.#chooser.element,
    );
    this.#card = create(
      'div',
      { class: 'card', part: 'card' },
      this.#play,
      this.#alert,
      this.#spoken,
    );
    root.append(this.#card);
    this.#button.addEventListener('click', () => {
      const type = buttonActions[this.#shown?.[0]?.state ?? 'idle'];
      if (type === 'again') actions.generate();
      else actions.send({ type });
    });
    pressOnce(this.#button);
    for (const tool of this.#tools) {
      tool.addEventListener('click', () => this.#use(tool.value as Tool));
      // The next hint would replace one that nobody has read.
      if (tool.value === 'hint') pressOnce(tool);
    }
    // A clicked tool leaves the focus on the board, so that typing goes on.
    toolbar.addEventListener('mousedown', (event) => event.preventDefault());
    // Choosing a cell is when a player begins to think, so the clock starts there.
    this.#board.addEventListener('focusin', () => actions.send({ type: 'start' }));
    this.#board.addEventListener('sudoku-write', (event) => {
      event.stopPropagation();
      const { row, column, digit } = event.detail;
      this.#write(9 * row + column, digit);
    });
    this.#card.addEventListener('keydown', (event) => this.#shortcut(event));
  }

  /** Pasting on the board loads a puzzle. In the text field, only a web page's grid needs help. */
  paste(event: ClipboardEvent): void {
    const focused = this.#root.activeElement;
    if (!event.clipboardData || !(focused || isUnclaimed(event))) return;
    const grid = gridInHtml(event.clipboardData.getData('text/html'));
    const text = grid ?? event.clipboardData.getData('text/plain');
    // Until the game has the focus, any other text is the page's.
    if (!focused && !looksLikePuzzle(text)) return;
    if (focused?.localName !== 'textarea') {
      event.preventDefault();
      this.#actions.load(text);
      this.#revealOutcome();
    } else if (grid) {
      event.preventDefault();
      this.#chooser.showGrid(grid);
    }
  }

  /** Says something in the status line, until the game next changes. */
  notify(notice: Notice): void {
    this.#notice = notice;
    if (this.#shown) this.render(...this.#shown);
  }

  showAlert(text: string): void {
    showText(this.#alert, text);
  }

  /** With no view, a puzzle is being made. */
  render(view: View | undefined, options: ScreenOptions): void {
    const { messages, isPast, isPencil, showsWrong, readClock } = options;
    const [before, optionsBefore] = this.#shown ?? [];
    const state = view?.state ?? 'idle';
    const isLive = view !== undefined && !isPast && (state === 'idle' || state === 'running');
    this.#shown = [view, options];
    if (view !== before) this.#notice = undefined;
    setAttribute(this.#play, 'hidden', options.isHidden);
    setText(this.#button, messages[buttonActions[state]]);
    setAttribute(this.#button, 'disabled', isPast);
    setAttribute(this.#chooser.element, 'inert', isPast);
    this.#showTime(view?.elapsedMs ?? 0, isLive && state === 'running' ? readClock : undefined);
    if (messages !== optionsBefore?.messages) this.#board.messages = messages;
    // A pause is no free thinking time.
    Object.assign(this.#board, {
      disabled: !isLive,
      concealed: state === 'paused',
      cells: view?.cells.map((cell) => ({ ...cell, wrong: showsWrong && cell.wrong })),
    });
    setAttribute(this.#board, 'data-noting', isPencil);
    const allowed = {
      undo: view?.canUndo || view?.canBringBack,
      redo: view?.canRedo,
      pencil: isLive,
      hint: isLive,
    };
    for (const tool of this.#tools) {
      const name = tool.value as Tool;
      setText(tool, messages[name]);
      // Not `disabled`, which would drop the focus at the last undo.
      setAttribute(tool, 'aria-disabled', (isPast || !allowed[name]) && 'true');
      if (name === 'pencil') setAttribute(tool, 'aria-pressed', String(isPencil));
    }
    setText(this.#status, this.#statusText(view, options));
    const { difficulty, seed = 0 } = view?.recipe ?? {};
    const origin = difficulty
      ? say(messages, 'recipe', { difficulty: messages[difficulty], seed: `${seed}` })
      : messages.imported;
    this.#chooser.render(view ? origin : '', messages);
    this.#renderResult(view, messages);
    if (state === 'won' && before?.state === 'running') this.#result.arrive();
    if (state === 'paused') setText(this.#spoken, '');
    if (view?.givens !== before?.givens) this.#board[turnTo]();
    else if (isLive && view.advice && view.advice !== before?.advice)
      this.#board[turnTo](view.advice.removals ? undefined : view.advice.cells[0]);
  }

  /** Says what a cell now holds. Screen readers don't all notice a changed name. */
  announce({ row, column }: Pick<ChangeDetails['change'], 'row' | 'column'>): void {
    const [view, options] = this.#shown ?? [];
    const cell = view?.cells[9 * row + column];
    if (!cell || !options) return;
    setText(
      this.#spoken,
      `${contentText(cell, options.messages)}, ${placesText([9 * row + column], options.messages)}`,
    );
  }

  #renderResult(view: View | undefined, messages: SudokuMessages): void {
    const lines =
      view?.state === 'won'
        ? [
            messages.won,
            formatTime(view.elapsedMs),
            say(messages, 'hintsUsed', { count: view.hints }),
          ]
        : [view?.state === 'paused' ? messages.paused : ''];
    this.#result.render(lines);
  }

  #statusText(view: View | undefined, { messages, isPencil, showsWrong }: ScreenOptions): string {
    if (!view) return messages.generating;
    const { state, advice, cells, values } = view;
    if (state === 'won') return `${messages.won} ${formatTime(view.elapsedMs)}`;
    if (state === 'paused') return messages.paused;
    const notices = [
      this.#notice && messages[this.#notice],
      state === 'idle' && view.canBringBack && messages.replaced,
      state === 'idle' && view.hasSeveralSolutions && messages.several,
    ].filter(Boolean);
    if (notices.length) return notices.join(' ');
    if (advice) return hintOf(advice, messages).message;
    const fault = [view.lastCell ?? 0, ...CELLS].find(
      (cell) => !cells[cell]?.given && (cells[cell]?.clash || (showsWrong && cells[cell]?.wrong)),
    );
    const help = view.hasSeveralSolutions ? messages.several : messages.help;
    if (fault === undefined) return isPencil ? messages.pencilHelp : help;
    const digit = values[fault] ?? 0;
    return say(messages, cells[fault]?.clash ? 'clashes' : 'mistake', {
      digit,
      digits: digit,
      place: placesText([fault], messages),
      places: placesText(clashesOf(values, fault), messages),
    });
  }

  /** The page may scroll, which would put something else under a second tap. */
  #afterChoice(): void {
    ignoreTaps(this.#play);
    this.#board.scrollIntoView({ block: 'nearest' });
    this.#revealOutcome();
  }

  #revealOutcome(): void {
    this.#status.scrollIntoView({ block: 'nearest' });
    this.#alert.scrollIntoView({ block: 'nearest' });
  }

  #write(cell: number, digit: number): void {
    const type = this.#shown?.[1].isPencil && digit ? 'mark' : 'enter';
    if (type === 'mark' && this.#shown?.[0]?.values[cell]) this.notify('pencilOnEntry');
    else this.#actions.send({ type, cell, digit });
    this.announce({ row: Math.floor(cell / 9), column: cell % 9 });
  }

  #use(tool: Tool): void {
    if (tool !== 'pencil') {
      const isBack = tool === 'undo' && this.#shown?.[0]?.canBringBack;
      this.#actions.send({ type: isBack ? 'bringBack' : tool });
      return;
    }
    this.#notice = undefined;
    this.#actions.togglePencil();
  }

  #shortcut(event: KeyboardEvent): void {
    if (event.altKey || (event.target as Element).localName === 'textarea') return;
    const shortcuts: Record<string, Tool> =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? 'redo' : 'undo', y: 'redo' }
        : { p: 'pencil', n: 'pencil', h: 'hint' };
    const tool = shortcuts[shortcutKey(event)];
    if (!tool) return;
    event.preventDefault();
    // A held key may undo many moves, but asks for one hint, and never leaves the puzzle.
    if (!event.repeat) this.#use(tool);
    else if (tool === 'undo' || tool === 'redo') this.#actions.send({ type: tool });
  }
}
