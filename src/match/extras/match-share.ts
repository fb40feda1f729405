import type { GameError } from '../../common/game-error.js';
import { readText } from '../../dom/attributes.js';
import { copy } from '../../dom/clipboard.js';
import { linkTo } from '../../dom/hash-links.js';
import { create, setAttribute, setText } from '../../dom/nodes.js';
import { warnOfLink } from '../../online/panels.js';
import { isOver, isSolo } from './boards.js';
import { type Attachment, ExtraElement, type Feature } from './extra-element.js';
import { LinkFollower } from './link-follower.js';
import { LinkTries } from './link-tries.js';
import css from './match-share.css';
import type { ExtrasMessages } from './messages.js';
import { encodeRun } from './run-link.js';

/**
 * Makes a link of a cleared game. On a page that was opened by such a link, it races that run.
 *
 * @tag match-share
 * @fires match-error - `{ code, message }`
 * @csspart card - The whole panel.
 * @csspart link - The field that holds the link.
 * @csspart button - Each button.
 * @csspart leave - The button that leads back to the player's own game.
 * @csspart gap - How far ahead or behind the player is.
 * @csspart replay - The game that plays the replay.
 * @csspart error - The message about a problem.
 */
export class MatchShare extends ExtraElement {
  static override observedAttributes = ['for', 'storage-key'];

  constructor() {
    super(css, (attachment) => {
      const { game } = attachment;
      const keyOf = (): string | null =>
        this.storageKey ?? (game.storageKey && `${game.storageKey}-links`);
      return new Sharing(this, attachment, new LinkTries(keyOf));
    });
  }

  /** The name under which tries at links are kept in `localStorage`. Default: the game's, with `-links` after it. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }
}

class Sharing implements Feature {
  readonly #title = create('p', { class: 'title' });
  readonly #note = create('p', { class: 'note', role: 'status' });
  readonly #link = create('input', { part: 'link', readonly: true });
  readonly #copy = create('button', { part: 'button', type: 'button' });
  readonly #linkRow = create('div', { class: 'row' }, this.#link, this.#copy);
  readonly #warning = create('p', { class: 'note' });
  readonly #offer = create(
    'div',
    { class: 'stack' },
    this.#title,
    this.#linkRow,
    this.#warning,
    this.#note,
  );
  readonly content = create('div', { class: 'stack' }, this.#offer);
  readonly #element: Element;
  readonly #attachment: Attachment;
  readonly #tries: LinkTries;
  readonly #follower: LinkFollower;
  #copyOutcome: 'copied' | 'copyByHand' | undefined;
  #isSolo = true;
  /** The link that is being made, which a later one overtakes. */
  #making: Promise<string> | undefined;
  #unshared: GameError | null = null;

  constructor(element: Element, attachment: Attachment, tries: LinkTries) {
    this.#element = element;
    this.#attachment = attachment;
    this.#tries = tries;
    this.#follower = new LinkFollower(attachment, tries);
    const { game, signal, render } = attachment;
    const makeLink = (): Promise<void> => this.#makeLink().then(render);
    game.addEventListener('match-clear', makeLink, { signal });
    game.addEventListener('match-fail', makeLink, { signal });
    // A restored game may be cleared already.
    game.addEventListener('match-deal', makeLink, { signal });
    signal.addEventListener('abort', () => element.removeAttribute('data-ghost'));
    this.#link.addEventListener('focus', () => this.#link.select());
    this.#copy.addEventListener('click', () => this.#copyLink());
    void makeLink();
  }

  render(messages: ExtrasMessages): void {
    const { game, report } = this.#attachment;
    const { ghost, problem } = this.#follower;
    setText(this.#title, messages.share);
    setText(this.#copy, messages.copy);
    const outcome = this.#copyOutcome ? messages[this.#copyOutcome] : '';
    const help = this.#isSolo ? messages.shareHelp : messages.onePlayer;
    setText(this.#note, this.#link.value ? outcome : help);
    warnOfLink(this.#warning, this.#link.value, messages);
    this.#link.ariaLabel = messages.link;
    this.#linkRow.hidden = !this.#link.value;
    // During a race, the room goes to the ghost.
    this.#offer.hidden = Boolean(ghost) && !(this.#link.value && isOver(game.state));
    if (ghost && !ghost.content.parentNode) this.content.prepend(ghost.content);
    ghost?.render(messages);
    this.#element.toggleAttribute('data-ghost', Boolean(ghost));
    if (ghost && this.#tries.problem) report(this.#tries.problem, 'unsaved');
    else report(problem ?? this.#unshared);
  }

  /** The link of the last cleared game stays until another game ends. */
  async #makeLink(): Promise<void> {
    const { game } = this.#attachment;
    const save = game.save();
    this.#isSolo = isSolo(save);
    if (!save || !isOver(save.state)) return;
    this.#link.value = '';
    this.#making = this.#copyOutcome = undefined;
    this.#unshared = null;
    if (!this.#isSolo || game.tiles.some(({ matched }) => !matched)) return;
    const making = encodeRun(save);
    this.#making = making;
    try {
      const run = await making;
      if (making === this.#making)
        this.#link.value = linkTo(game.ownerDocument.URL, { for: game.id, run });
    } catch (problem) {
      if (making === this.#making) this.#unshared = problem as GameError;
    }
  }

  async #copyLink(): Promise<void> {
    const isCopied = await copy(this.#link.value);
    if (!isCopied) this.#link.focus();
    this.#copyOutcome = isCopied ? 'copied' : 'copyByHand';
    this.#attachment.render();
  }
}
