import type { DeckPair } from '../../deck/deck.js';
import { say } from '../../dom/messages.js';
import { create, setText } from '../../dom/nodes.js';
import { drawPair } from '../../lesson/elements/feedback.js';
import { placed } from '../../race/places.js';
import { Standings } from '../../results/views/standings.js';
import { type Game, pairsToGoOver, pointsIn } from '../core/game.js';
import type { TeamsMessages } from './messages.js';
import { nameOfTeam } from './setup-form.js';
import { shrinkToFit } from './shrink.js';

/** The podium, and the words to go over. */
export class EndScreen {
  readonly #standings = new Standings();
  readonly #heading = create('p', { class: 'heading' });
  readonly #words = create('div', { class: 'words', tabindex: 0, role: 'group' });
  readonly element = create(
    'div',
    { class: 'end' },
    this.#standings.element,
    create('div', { class: 'go-over' }, this.#heading, this.#words),
  );

  fit(): void {
    shrinkToFit(this.#words, this.#words);
  }

  render(game: Game | undefined, messages: TeamsMessages): void {
    this.element.hidden = !game;
    if (!game) return;
    const points = pointsIn(game);
    const teams = points.map((score, at) => ({
      at,
      score,
      pairs: score,
      misses: 0,
      finishedMs: null,
    }));
    const lines = placed(teams, {}).map(({ at, score, place }) => ({
      id: at,
      team: at + 1,
      name: nameOfTeam(game.setup, at, messages),
      score: say(messages, 'points', { count: score }),
      ...(place && { place, share: (100 * score) / Math.max(...points) }),
    }));
    const missed = pairsToGoOver(game);
    this.#standings.render(lines, 'podium', messages);
    setText(this.#heading, missed.length ? messages.goOver : messages.noneMissed);
    this.#words.ariaLabel = messages.goOver;
    this.#words.replaceChildren(
      ...missed.map((pair) => drawPair(game.deck.pairs[pair] as DeckPair)),
    );
  }
}
