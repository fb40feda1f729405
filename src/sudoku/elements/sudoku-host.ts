import type { GameError } from '../../common/game-error.js';
import { cellAt } from '../../common/grid.js';
import type { Occasion } from '../../dom/autosave.js';
import { Housekeeper } from '../../dom/housekeeper.js';
import type { Inspectable, Offer } from '../../dom/inspectable.js';
import { fillIn } from '../../dom/messages.js';
import { randomSeed } from '../../dom/seeds.js';
import { type Change, changesOnDeal } from '../core/changes.js';
import { checkRecipe, type Recipe } from '../core/generator.js';
import { DIGITS } from '../core/grid.js';
import { parse } from '../core/parse.js';
import { begin } from '../core/rules.js';
import { loadSave, type Position, type SudokuSave } from '../core/save.js';
import type { Request } from '../core/session-machine.js';
import type { View } from '../core/view.js';
import { LiveSudoku } from './live-sudoku.js';
import { PuzzleJob } from './puzzle-job.js';
import { readSettings } from './settings.js';
import { SudokuCard } from './sudoku-card.js';
import type { SudokuGame } from './sudoku-game.js';

/** Joins the parts of one `<sudoku-game>`: its settings, its running game and its card. */
export class SudokuHost implements Inspectable<View | undefined> {
  readonly keeper: Housekeeper<Position, Change>;
  readonly watchers: Set<() => void>;
  readonly card: SudokuCard;
  readonly #element: SudokuGame;
  #game: LiveSudoku | undefined;
  #job: PuzzleJob | undefined;
  #past: View | null | undefined;
  /** The game that the player's last choice of puzzle displaced, until they make a move. */
  #displaced: SudokuSave | undefined;
  #badPaste: GameError | undefined;

  constructor(element: SudokuGame, root: ShadowRoot) {
    this.#element = element;
    this.card = new SudokuCard(root, {
      request: (request) => this.#past || this.#requestFromPlayer(request),
      generate: (difficulty = this.#game?.view.recipe?.difficulty) => {
        this.#keepDisplaced();
        this.generate(checkRecipe({ seed: randomSeed(), difficulty }));
      },
      load: (text) => !this.#past && this.#load(text),
    });
    this.keeper = new Housekeeper(element, 'sudoku', {
      readSettings: () => {
        const { key, recipe, imported } = readSettings(element);
        const deal = (): void => {
          this.#displaced = undefined;
          if (imported) this.#replace({ progress: imported, state: 'idle' });
          else this.#startJob(recipe, 'look');
        };
        return { key, deal };
      },
      load: loadSave,
      open: (position) => this.#replace(position),
      save: () => (this.#job ? undefined : this.#game?.save()),
      pause: () => this.#send({ type: 'pause' }),
      render: (changes) => {
        this.#render();
        for (const [name, detail] of changes) if (name === 'change') this.card.announce(detail);
      },
    });
    this.watchers = this.keeper.watchers;
  }

  /** The game, with pending settings applied and its puzzle made. */
  get game(): LiveSudoku | undefined {
    this.keeper.applySettings();
    // A listener that hears of one puzzle may ask for another.
    while (this.#job) this.#job.finish();
    return this.#game;
  }

  /** The game, unless it is waiting behind the message about a bad setting. */
  get playable(): LiveSudoku | undefined {
    const { game } = this;
    return this.keeper.badSetting ? undefined : game;
  }

  open(position: Position): boolean {
    this.keeper.applySettings();
    if (this.keeper.badSetting) return false;
    this.#replace(position);
    this.keeper.commit();
    return true;
  }

  generate(recipe: Recipe): void {
    this.#startJob(recipe, 'play');
    this.#render();
  }

  send(request: Request): boolean {
    return this.playable !== undefined && this.#send(request);
  }

  actor(): LiveSudoku['actor'] | undefined {
    return this.#game?.actor;
  }

  offers(): Offer[] {
    if (this.keeper.badSetting) return [];
    const plain = ['start', 'pause', 'resume', 'undo', 'redo', 'hint'].map((type) => ({
      event: { type },
    }));
    const writes = (this.#game?.view.cells ?? []).flatMap(({ given, digit: held }, cell) => {
      const { row, column } = cellAt(cell, 9);
      const offer = (type: string, digit: number): Offer => ({
        event: { type, cell, digit },
        label: `${digit} at ${row},${column}`,
      });
      if (given) return [];
      return held
        ? offer('enter', 0)
        : DIGITS.flatMap((digit) => [offer('enter', digit), offer('mark', digit)]);
    });
    return [...plain, ...writes];
  }

  moment(): View | undefined {
    return this.#game?.now();
  }

  show(moment: View | null | undefined): void {
    this.#past = moment;
    this.#render();
  }

  #send(request: Request): boolean {
    const changes = this.#game?.send(request);
    if (!changes) return false;
    if (request.type === 'enter' || request.type === 'mark') this.#displaced = undefined;
    this.#badPaste = undefined;
    this.keeper.untold.push(...changes);
    this.keeper.commit();
    return true;
  }

  #requestFromPlayer(request: Request): void {
    const displaced = this.#displaced;
    if (request.type !== 'undo' || !displaced) return void this.send(request);
    this.#displaced = undefined;
    this.open(loadSave(displaced));
  }

  /** A stray paste or click must not cost a half-finished puzzle. */
  #keepDisplaced(): void {
    const save = this.#game?.save();
    if (save?.moves.length && save.state !== 'won') this.#displaced = save;
  }

  #load(text: string): boolean {
    let position: Position;
    try {
      position = { progress: begin(parse(text)), state: 'idle' };
    } catch (error) {
      const { code, message } = error as GameError;
      this.#badPaste = error as GameError;
      this.keeper.untold.push(['error', { code, message }]);
      this.keeper.commit('look');
      this.card.revealAlert();
      return false;
    }
    this.#keepDisplaced();
    return this.open(position);
  }

  #startJob(recipe: Recipe, occasion: Occasion): void {
    this.#job?.cancel();
    this.#job = new PuzzleJob(recipe, (puzzle) => {
      this.#replace({ progress: begin(puzzle, recipe), state: 'idle' });
      this.keeper.commit(occasion);
    });
  }

  #replace(position: Position): void {
    const old = this.#game;
    old?.actor.stop();
    this.#job?.cancel();
    this.#job = this.#badPaste = undefined;
    this.#game = new LiveSudoku(position);
    this.keeper.untold.push(...changesOnDeal(old?.view, this.#game.view));
  }

  #render(): void {
    const { messages } = this.#element;
    const live = this.#job ? undefined : this.#game?.view;
    const badPaste =
      this.#badPaste && fillIn(messages.badPuzzle, { message: this.#badPaste.message });
    this.card.render(this.#past ?? live, {
      messages,
      alert: badPaste ?? this.keeper.alert(messages),
      notice: this.#displaced && live?.state === 'idle' ? messages.replaced : '',
      isHidden: this.keeper.badSetting !== null,
      isPast: Boolean(this.#past),
      canGoBack: this.#displaced !== undefined,
      readClock: () => this.#element.elapsedMs,
    });
  }
}
