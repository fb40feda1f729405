import { badSetting } from '../../common/game-error.js';
import { readText } from '../../dom/attributes.js';
import { setAttribute } from '../../dom/nodes.js';
import { type Attachment, ExtraElement, type Feature } from './extra-element.js';
import { statementOf } from './statement.js';

/**
 * Hands the page an xAPI statement for each cleared game. It sends nothing anywhere.
 *
 * @tag match-xapi
 * @fires match-xapi - `{ statement }`
 * @fires match-error - `{ code, message }`
 * @csspart error - The message about a problem.
 */
export class MatchXapi extends ExtraElement {
  static override observedAttributes = ['for', 'activity-id', 'activity-name'];

  #actor: object | null = null;

  constructor() {
    super('', (attachment) => reportResults(this, attachment));
  }

  /** The learner, as an xAPI agent. With none, an anonymous account at the page's address. */
  get actor(): object | null {
    return this.#actor;
  }
  set actor(value: object | null | undefined) {
    this.#actor = value ?? null;
  }

  /** An absolute IRI. With none, the page's address and the game's id. */
  get activityId(): string | null {
    return readText(this, 'activity-id');
  }
  set activityId(value: string | null | undefined) {
    setAttribute(this, 'activity-id', value);
  }

  /** With none, the page's title. */
  get activityName(): string | null {
    return readText(this, 'activity-name');
  }
  set activityName(value: string | null | undefined) {
    setAttribute(this, 'activity-name', value);
  }
}

function reportResults(element: MatchXapi, { game, signal, fire, report }: Attachment): Feature {
  const isIri = (text: string | null): text is string => /^[a-z][a-z\d+.-]*:\S+$/i.test(text ?? '');
  game.addEventListener(
    'match-clear',
    ({ detail }) => {
      const { actor, activityId, activityName, ownerDocument: page } = element;
      // A query may hold a token, and differs between learners.
      const address = page.URL.replace(/[?#].*/, '');
      const subject = {
        actor: actor ?? { objectType: 'Agent', account: { homePage: address, name: 'anonymous' } },
        activityId: isIri(activityId) ? activityId : `${address}#${encodeURIComponent(game.id)}`,
        activityName: activityName ?? (page.title || game.id),
      };
      fire('xapi', { statement: statementOf(detail, subject, new Date()) });
    },
    { signal },
  );
  return {
    render() {
      const { activityId } = element;
      const isBad = activityId !== null && !isIri(activityId);
      report(
        isBad ? badSetting('activity-id', activityId, 'an absolute IRI, such as a URL') : null,
      );
    },
  };
}
