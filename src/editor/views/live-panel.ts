import type { Deck } from '../../deck/deck.js';
import { isLocalAddress } from '../../dom/addresses.js';
import { showText } from '../../dom/nodes.js';
import { isStaticSite } from '../../dom/static-site.js';
import { callServer } from '../../online/api.js';
import { checkDeckSize } from '../../online/decks.js';
import { offerDeck } from '../../online/hand-over.js';
import { serverFrom } from '../model/server-address.js';
import { element, messageOf } from './controls.js';
import { siteFolder } from './link-panel.js';

const KEY = 'match-game-editor-server';

const mayHaveServer = (): boolean => Boolean(siteFolder()) && !isStaticSite();

/** The part of Share that opens a live room, on this site's game server or on one that the teacher names. */
export class LivePanel {
  readonly #field = element('input', 'server');
  readonly #problem = element('p', 'live-problem');
  /** Taken to be a game server until it proves not to be, since a click can't wait to find out. */
  #ownServer = mayHaveServer() ? document.baseURI : undefined;
  /** A tab that has yet to ask for its deck. */
  #opening: Window | undefined;

  /** Where other devices reach this site, if the teacher has it open as `localhost`. */
  networkUrl: string | undefined;

  constructor() {
    try {
      this.#field.value = localStorage.getItem(KEY) ?? '';
    } catch {
      // With storage blocked, the address is typed at each visit.
    }
    this.#showField();
  }

  /** Finds out whether this site has a game server. */
  async lookForServer(): Promise<void> {
    if (!mayHaveServer()) return;
    const site = document.baseURI;
    this.#ownServer = await callServer<{ networkUrls: string[] }>(site, 'api/addresses').then(
      ({ networkUrls }) => {
        this.networkUrl = isLocalAddress(site) ? networkUrls[0] : undefined;
        return site;
      },
      // A refusal comes from a game server too.
      ({ code }) => (code === 'no-server' ? undefined : site),
    );
    this.#showField();
  }

  /** With none, it asks the teacher for one. */
  server(): string | undefined {
    return this.#ownServer ?? this.#typedServer();
  }

  /** Call it straight from a click. */
  async open(deck: Deck): Promise<void> {
    if (this.#opening && !this.#opening.closed) return this.#opening.focus();
    this.#say('');
    const server = this.server();
    if (!server) return;
    try {
      checkDeckSize(deck);
    } catch (error) {
      return this.#say(messageOf(error));
    }
    const offer = offerDeck(`${server}dist/site/class.html`, deck);
    if (!offer)
      return this.#say(
        'The browser blocked the new tab. Allow pop-ups for this page, and try again.',
      );
    this.#opening = offer.tab;
    const isAnswered = await offer.isAnswered;
    if (this.#opening === offer.tab) this.#opening = undefined;
    if (isAnswered) return;
    this.#say(
      `No game server answered at ${server}. Check the address, and that the server is running.`,
    );
    await this.lookForServer();
  }

  #typedServer(): string | undefined {
    const server = serverFrom(this.#field.value);
    if (!server) {
      this.#say('Type the game server’s address first, such as 192.168.1.20:8000.');
      this.#field.focus();
      return undefined;
    }
    try {
      localStorage.setItem(KEY, server);
    } catch {
      // The room opens all the same.
    }
    return server;
  }

  #showField(): void {
    element('div', 'no-server').hidden = Boolean(this.#ownServer);
    element('p', 'homework-server').hidden = Boolean(this.#ownServer);
  }

  #say(problem: string): void {
    showText(this.#problem, problem);
    if (problem) this.#problem.scrollIntoView({ block: 'nearest' });
  }
}
