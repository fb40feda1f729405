import { facing } from '../../activities/direction.js';
import { drawSide } from '../../activities/side-view.js';
import type { DeckPair } from '../../deck/deck.js';
import { numeral } from '../../dom/messages.js';
import { create, setAttribute } from '../../dom/nodes.js';
import { drawPair, Feedback } from '../../lesson/elements/feedback.js';
import { Stage } from '../../lesson/elements/stage.js';
import { type Game, type Move, pointsIn, solutionIn, turnIn } from '../core/game.js';
import type { TeamsMessages } from './messages.js';
import { nameOfTeam } from './setup-form.js';
import { shrinkToFit } from './shrink.js';

/** The teams' points, the activity, and the answer once it has been revealed. */
export class PlayScreen {
  readonly stage = new Stage({
    measure: () => undefined,
    onStep: (step) => this.#take({ type: 'play', step }),
  });
  readonly #scores = create('ol', { class: 'scores' });
  readonly #feedback = new Feedback();
  readonly #answer = create('div', { class: 'answer', role: 'status' });
  readonly #round = create('div', { class: 'round' }, ...this.stage.elements);
  readonly element = create(
    'div',
    { class: 'play' },
    this.#scores,
    this.#round,
    this.#answer,
    this.#feedback.element,
  );
  readonly #onMove: (move: Move) => void;
  #shown: Game | undefined;
  /** The board has shown this move by itself. */
  #isBoardsOwn = false;

  constructor(onMove: (move: Move) => void) {
    this.#onMove = onMove;
  }

  render(game: Game | undefined, messages: TeamsMessages): void {
    const { stage } = this;
    const isNews = game !== this.#shown;
    this.#shown = game;
    this.element.hidden = !game;
    // A board follows only the picks that are made on it, so after any other move it is laid anew.
    if (isNews && !this.#isBoardsOwn && stage.current === stage.views.match) stage.show(undefined);
    stage.configure({ speak: game?.deck.speak, messages, ownMessages: null });
    stage.show(game?.progress);
    stage.reveal(game?.progress, game?.isRevealed);
    if (!game) return void stage.hush();
    stage.setRunning(true);
    const asks = game.progress.round?.activity.asks;
    setAttribute(this.element, 'data-asks', asks);
    this.#drawScores(game, messages);
    this.#drawAnswer(game);
    this.#feedback.render(
      game.progress,
      asks === 'one' ? stage.noteOn(game.progress) : undefined,
      messages,
    );
    // On a board it would hand the pair to the next team.
    this.#feedback.element.hidden = asks !== 'one' || game.isRevealed;
    if (isNews && asks !== 'several') stage.sound();
  }

  fit(): void {
    const { current, views } = this.stage;
    for (const each of [this.#answer, this.#feedback.element]) shrinkToFit(each, each);
    if (current && current !== views.match) shrinkToFit(current.element, this.#round);
  }

  /** So that an answer can be typed, or picked by its number. */
  focusQuestion(): boolean {
    const game = this.#shown;
    const isAsked = game?.progress.round?.activity.asks === 'one' && !game.isRevealed;
    return Boolean(isAsked && solutionIn(game) && this.stage.current?.focus());
  }

  #take(move: Move): void {
    this.#isBoardsOwn = true;
    this.#onMove(move);
    this.#isBoardsOwn = false;
  }

  #drawScores(game: Game, messages: TeamsMessages): void {
    const [turn = -1, points] = [turnIn(game), pointsIn(game)];
    this.#scores.replaceChildren(
      ...points.map((count, team) =>
        create(
          'li',
          { 'data-team': team + 1, 'aria-current': turn % points.length === team && 'true' },
          create('bdi', {}, nameOfTeam(game.setup, team, messages)),
          create('b', {}, numeral(messages, count)),
        ),
      ),
    );
  }

  /** On a board it also names a tile, for a teacher who has only a clicker. */
  #drawAnswer(game: Game): void {
    const solution = solutionIn(game);
    const pair = solution && (game.deck.pairs[solution.pair] as DeckPair);
    const isBoard = game.progress.round?.activity.asks === 'several';
    const asked =
      pair && isBoard && create('p', { class: 'pair' }, drawSide(facing(pair, 0)[0]), ' = ?');
    this.#answer.replaceChildren(
      (pair && game.isRevealed ? drawPair(pair, solution.from) : asked) || '',
    );
    setAttribute(this.#answer, 'data-revealed', game.isRevealed);
  }
}
