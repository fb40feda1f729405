import { fingerprintOf } from '../../common/fingerprint.js';
import { badSetting } from '../../common/game-error.js';
import type { Deck } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { readText } from '../../dom/attributes.js';
import { setAttribute } from '../../dom/nodes.js';
import { type Attachment, ExtraElement, type Feature } from './extra-element.js';
import { NO_SITE, publicAddressOf } from './page-address.js';
import {
  gameOutcome,
  lessonOutcome,
  type Outcome,
  type Subject,
  statementOf,
} from './statement.js';

/** A `<match-game>`, or a `<match-lesson>` with its deck. */
type Followed = HTMLElement & {
  readonly deck?: Deck | null;
  save(): { readonly pairs?: unknown } | null;
};

/**
 * Hands the page an xAPI statement for each cleared game or graded lesson. It sends nothing anywhere.
 *
 * @tag match-xapi
 * @fires match-xapi - `{ statement }`
 * @fires match-error - `{ code, message }`
 * @csspart error - The message about a problem.
 */
export class MatchXapi extends ExtraElement<Followed> {
  static override observedAttributes = ['for', 'activity-id', 'activity-name'];

  #actor: object | null = null;

  constructor() {
    super('', (attachment) => reportResults(this, attachment), ['match-game', 'match-lesson']);
  }

  /** The learner, as an xAPI agent. With none, an anonymous account at the page's address. */
  get actor(): object | null {
    return this.#actor;
  }
  set actor(value: object | null | undefined) {
    this.#actor = value ?? null;
  }

  /** An absolute IRI. With none, the page's address, the game's id and that of any deck. */
  get activityId(): string | null {
    return readText(this, 'activity-id');
  }
  set activityId(value: string | null | undefined) {
    setAttribute(this, 'activity-id', value);
  }

  /** With none, the deck's title or the page's. */
  get activityName(): string | null {
    return readText(this, 'activity-name');
  }
  set activityName(value: string | null | undefined) {
    setAttribute(this, 'activity-name', value);
  }
}

const isIri = (text: string | null): text is string =>
  /^(?!file:|[a-z]:[\\/])[a-z][a-z\d+.-]*:\S+$/i.test(text ?? '');

/** A page may show many decks at one address, since its query is left out. Colours have no id. */
function deckIdOf(game: Followed): string | undefined {
  if (game.deck) return idOf(game.deck);
  const pairs = game.save()?.pairs;
  return Array.isArray(pairs) ? fingerprintOf(pairs) : undefined;
}

function subjectOf(element: MatchXapi, game: Followed): Subject {
  const { id, deck } = game;
  const deckId = deckIdOf(game);
  const fragment = [id, ...(deckId ? [deckId] : [])].map(encodeURIComponent).join('/');
  const { actor, activityId, activityName, ownerDocument: page } = element;
  const site = publicAddressOf(page);
  // Off the web, a page with no deck has only its title to tell it from others.
  const address = site ?? NO_SITE + (deckId ? '' : fingerprintOf([page.title]));
  const account = { homePage: site ?? NO_SITE, name: 'anonymous' };
  return {
    actor: actor ?? { objectType: 'Agent', account },
    activityId: isIri(activityId) ? activityId : `${address}#${fragment}`,
    activityName: activityName ?? (deck?.title || page.title || id),
  };
}

function reportResults(
  element: MatchXapi,
  { game, signal, fire, report }: Attachment<Followed>,
): Feature {
  const hand = (outcome: Outcome): void =>
    fire('xapi', { statement: statementOf(outcome, subjectOf(element, game), new Date()) });
  game.addEventListener('match-clear', ({ detail }) => hand(gameOutcome(detail)), { signal });
  game.addEventListener(
    'lesson-complete',
    ({ detail }) => hand(lessonOutcome(detail, game.deck as Deck)),
    { signal },
  );
  return {
    render() {
      const { activityId } = element;
      const isBad = activityId !== null && !isIri(activityId);
      report(
        isBad
          ? badSetting(
              'activity-id',
              activityId,
              "an absolute IRI, such as a URL, and not a file's path",
              'https://…, urn:…',
            )
          : null,
      );
    },
  };
}
