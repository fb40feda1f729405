import { pressOnce } from '../../dom/double-tap.js';
import { decimal, say } from '../../dom/messages.js';
import { create, setText } from '../../dom/nodes.js';
import { Question } from '../../dom/question.js';
import type { MatchGame } from '../index.js';
import { isInProgress, isOver } from './boards.js';
import { type ExtrasMessages, englishMessages } from './messages.js';
import { preciseTime } from './precise-time.js';
import { startReplay } from './replay.js';
import { type SharedRun, splitsOf } from './run-link.js';

interface GhostActions {
  startAgain(): void;
  leave(): void;
  render(): void;
}

/** The race against one shared run, and its replay. */
export class GhostPanel {
  readonly #title = create('p', { class: 'title' });
  readonly #lanes = [0, 1].map(() => ({ name: create('span'), bar: create('progress') }));
  readonly #gap = create('p', { part: 'gap', role: 'status' });
  readonly #race = create('button', { part: 'button', type: 'button' });
  readonly #watch = create('button', { class: 'quiet', part: 'button', type: 'button' });
  readonly #leave = create('button', { class: 'quiet', part: 'button leave', type: 'button' });
  readonly #buttons = create('div', { class: 'row' }, this.#race, this.#watch);
  readonly #hintNote = create('p', { class: 'note' });
  readonly #question = new Question();
  readonly content = create(
    'div',
    { class: 'stack ghost' },
    this.#title,
    ...this.#lanes.map(({ name, bar }) => create('label', { class: 'lane' }, name, bar)),
    create('div', { class: 'row' }, this.#gap, this.#hintNote),
    this.#question.element,
    this.#buttons,
    this.#leave,
  );
  readonly #game: MatchGame;
  readonly #run: SharedRun;
  /** The player's time at each pair. */
  #splits: number[] = [];
  #messages = englishMessages;
  #replay: AbortController | undefined;
  #nextGhostPair: ReturnType<typeof setTimeout> | undefined;

  constructor(game: MatchGame, run: SharedRun, actions: GhostActions, signal: AbortSignal) {
    this.#game = game;
    this.#run = run;
    const { render } = actions;
    const after = (action: () => unknown) => (): void => {
      action();
      render();
    };
    game.addEventListener(
      'match-deal',
      after(() => this.#readSplits()),
      { signal },
    );
    game.addEventListener('match-state-change', render, { signal });
    game.addEventListener('match-hint', render, { signal });
    game.addEventListener(
      'match-attempt',
      ({ detail }) => {
        if (detail.matched) this.#splits.push(this.#progress?.attempts.at(-1)?.elapsedMs ?? 0);
        render();
      },
      { signal },
    );
    const race = after(() => {
      this.#stopReplay();
      actions.startAgain();
    });
    pressOnce(this.#race);
    this.#race.addEventListener('click', () =>
      isInProgress(game.state) ? this.#askToGiveUp(race) : race(),
    );
    this.#watch.addEventListener(
      'click',
      after(() => this.#toggleReplay()),
    );
    pressOnce(this.#leave);
    this.#leave.addEventListener('click', actions.leave);
    const concealObserver = new MutationObserver(render);
    concealObserver.observe(game, { attributeFilter: ['conceal'] });
    signal.addEventListener('abort', () => {
      concealObserver.disconnect();
      this.#question.withdraw();
      this.content.remove();
      clearTimeout(this.#nextGhostPair);
      this.#stopReplay();
    });
    this.#readSplits();
  }

  render(messages: ExtrasMessages): void {
    this.#messages = messages;
    const { save, splits: ghostSplits } = this.#run;
    const pair = this.#splits.length;
    const leadMs = (ghostSplits[pair - 1] ?? 0) - (this.#splits.at(-1) ?? 0);
    const seconds = decimal(messages, Math.abs(leadMs) / 1000, 1);
    const isDone = pair === ghostSplits.length;
    const [ahead, behind] = isDone ? (['won', 'lost'] as const) : (['ahead', 'behind'] as const);
    const ownHints = this.#progress?.hints;
    const { state, conceal } = this.#game;
    setText(this.#hintNote, save.hints || ownHints ? messages.withHints : '');
    setText(
      this.#title,
      say(messages, 'challenge', { time: preciseTime(save.elapsedMs, save.hints) }),
    );
    setText(this.#gap, pair ? say(messages, leadMs < 0 ? behind : ahead, { pair, seconds }) : '');
    setText(this.#race, messages.race);
    setText(this.#leave, messages.ownGame);
    setText(this.#watch, this.#replay ? messages.stopWatching : messages.watch);
    // A replay or a fresh start would let the player study a board that the page keeps hidden.
    const isSecret = conceal && !isOver(state);
    this.#race.hidden = state === 'idle' || isSecret;
    this.#watch.hidden = isSecret && !this.#replay;
    if (!isInProgress(state)) this.#question.withdraw();
    this.#showLane(0, starred(messages.you, ownHints), pair);
    this.#moveGhost(messages);
  }

  /** Read from the actor, because `save()` would copy the whole deck at each pick. */
  get #progress() {
    return this.#game.actor?.getSnapshot().context;
  }

  #askToGiveUp(onYes: () => void): void {
    const wasRunning = this.#game.pause();
    const { giveUp: text, keepPlaying: no, race: yes } = this.#messages;
    this.#question.ask(
      this.#race,
      { text, no, yes },
      onYes,
      () => wasRunning && this.#game.resume(),
    );
  }

  /** The ghost runs on the game's clock, so it pauses when the player does. */
  #moveGhost(messages: ExtrasMessages): void {
    clearTimeout(this.#nextGhostPair);
    const { save, splits } = this.#run;
    const now = this.#game.state === 'idle' ? -1 : this.#game.elapsedMs;
    const done = splits.filter((ms) => ms <= now).length;
    this.#showLane(1, starred(messages.ghost, save.hints), done);
    const next = splits[done];
    if (next === undefined || now < 0 || this.#game.state !== 'running') return;
    this.#nextGhostPair = setTimeout(() => this.#moveGhost(messages), Math.min(next - now, 60_000));
  }

  #showLane(index: number, name: string, value: number): void {
    const lane = this.#lanes[index];
    if (!lane) return;
    setText(lane.name, name);
    Object.assign(lane.bar, { max: this.#run.splits.length, value });
  }

  #readSplits(): void {
    const save = this.#game.save();
    this.#splits = save ? splitsOf(save) : [];
  }

  #toggleReplay(): void {
    if (this.#replay) return void this.#stopReplay();
    this.#game.pause();
    this.#replay = new AbortController();
    this.content.append(startReplay(this.#run.save, this.#game.symbols, this.#replay.signal));
    this.content.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }

  #stopReplay(): void {
    this.#replay?.abort();
    this.#replay = undefined;
  }
}

function starred(name: string, hints: number | null | undefined): string {
  return hints ? `${name}*` : name;
}
