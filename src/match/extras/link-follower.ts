import { type Actor, createActor } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { linkParameter, withoutParameter } from '../../dom/hash-links.js';
import type { MatchGame } from '../index.js';
import { mediaOf } from './boards.js';
import type { Attachment } from './extra-element.js';
import { GhostPanel } from './ghost-panel.js';
import { guestIn } from './guests.js';
import { LinkBoard } from './link-board.js';
import { type LinkPage, linkMachine } from './link-machine.js';
import type { LinkTries } from './link-tries.js';
import type { SharedRun } from './run-link.js';

/** Keeps the game on whichever link the page's address holds, or on the player's own with none. */
export class LinkFollower implements LinkPage {
  /** There is one for as long as a link's board is in the game. */
  ghost: GhostPanel | undefined;
  readonly #game: MatchGame;
  readonly #render: () => void;
  readonly #tries: LinkTries;
  readonly #actor: Actor<typeof linkMachine> = createActor(linkMachine, { input: this });
  #showing: AbortController | undefined;

  constructor({ game, signal, render }: Attachment, tries: LinkTries) {
    this.#game = game;
    this.#render = render;
    this.#tries = tries;
    const follow = (): void => {
      const address = game.ownerDocument.URL;
      const isOurs = linkParameter(address, 'for') === game.id;
      this.#goTo(isOurs ? (linkParameter(address, 'run') ?? '') : null);
    };
    addEventListener('hashchange', follow, { signal });
    game.addEventListener('match-deal', () => this.#actor.send({ type: 'deal' }), { signal });
    signal.addEventListener('abort', () => {
      this.#goTo(null);
      this.#actor.stop();
    });
    this.#actor.start();
    follow();
    this.#actor.subscribe(render);
  }

  /** Why the link in the address can't be played. */
  get problem(): GameError | null {
    return this.#actor.getSnapshot().context.problem;
  }

  isRaceOnBoard(): boolean {
    return guestIn(this.#game) === 'race';
  }

  /** A link must not make the page fetch what its owner never asked for. */
  fetchesMore({ save }: SharedRun): boolean {
    const ownMedia = new Set(mediaOf(this.#game.save()));
    return mediaOf(save).some((url) => !ownMedia.has(url));
  }

  askForBoard(): void {
    // A race lets go if the player has finished it.
    if (this.isRaceOnBoard()) this.#game.newGame();
    this.#actor.send({ type: 'deal' });
  }

  show(run: SharedRun): void {
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const leave = (): void => this.#leave();
    const board = new LinkBoard(this.#game, run.save, this.#tries.at(run.save), leave, signal);
    const actions = { leave, startAgain: () => board.startAgain(), render: this.#render };
    this.ghost = new GhostPanel(this.#game, run, actions, signal);
  }

  hide(): void {
    this.ghost = undefined;
    this.#showing?.abort();
  }

  #goTo(code: string | null): void {
    this.#actor.send({ type: 'address', code });
  }

  /** In such a way that the browser's Back returns to the link. */
  #leave(): void {
    const address = withoutParameter(withoutParameter(this.#game.ownerDocument.URL, 'run'), 'for');
    try {
      history.pushState(history.state, '', address);
    } catch {
      // A sandboxed frame may not change its address.
    }
    this.#goTo(null);
  }
}
