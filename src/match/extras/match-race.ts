import { Session } from '../../common/session.js';
import { readText } from '../../dom/attributes.js';
import { offerToInspector } from '../../dom/inspectable.js';
import { setAttribute } from '../../dom/nodes.js';
import { calendarClock } from '../../dom/page-clock.js';
import onlineCss from '../../online/online.css';
import { ExtraElement } from './extra-element.js';
import css from './match-race.css';
import { inspectorAids, raceGame } from './race-game.js';
import { RacePlayer } from './race-player.js';

/**
 * A live race on one board between two to eight players, judged by a server.
 *
 * @tag match-race
 * @fires match-error - `{ code, message }`
 * @csspart card - The whole panel.
 * @csspart status - What is happening now.
 * @csspart standings - Each player's place and progress, best first.
 * @csspart results - The last race's standings, in the lobby of a rematch.
 * @csspart entry - The field for a name, with its label and its button.
 * @csspart name - The field for a name.
 * @csspart link - The field that holds the invite link.
 * @csspart button - Each button.
 * @csspart scores - The score table.
 * @csspart error - The message about a problem.
 */
export class MatchRace extends ExtraElement {
  static override observedAttributes = ['for', 'server'];

  constructor() {
    let player: RacePlayer | undefined;
    const session = new Session(raceGame, calendarClock, {
      onOutsideEvent: () => player?.update(),
    });
    super(onlineCss + css, (attachment) => {
      player = new RacePlayer(this, attachment, session);
      return player;
    });
    offerToInspector(this, session, inspectorAids, () => player?.render(this.messages));
  }

  /** The game server's address. With none, the page's own site. */
  get server(): string | null {
    return readText(this, 'server');
  }
  set server(value: string | null | undefined) {
    setAttribute(this, 'server', value);
  }
}
