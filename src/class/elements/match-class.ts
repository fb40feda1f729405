import type { Problem } from '../../common/game-error.js';
import { checkDeck, type Deck } from '../../deck/deck.js';
import { readText } from '../../dom/attributes.js';
import controlsCss from '../../dom/controls.css';
import { EventQueue, plainCopy } from '../../dom/events.js';
import { isTyping } from '../../dom/fields.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage } from '../../dom/languages.js';
import { unlessSame } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { PageLifetime } from '../../dom/page-lifetime.js';
import { Problems } from '../../dom/problems.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { type Keyed, Settings } from '../../dom/settings.js';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import roundsCss from '../../lesson/elements/rounds.css';
import type { MatchGame } from '../../match/elements/match-game.js';
import type { MatchMessages } from '../../match/elements/messages.js';
import { serverOf } from '../../online/api.js';
import type { ConnectionInput } from '../../online/connection-machine.js';
import { notAllowed } from '../../race/race.js';
import { type ClassReport, reportOf } from '../core/report.js';
import { pairCountOf } from '../core/run.js';
import type { TeacherSight } from '../core/sights.js';
import { type ClassState, changesBetween, type Told } from './changes.js';
import { ClassScreen } from './class-screen.js';
import { ClassServer } from './class-server.js';
import { linkedCode } from './code-links.js';
import type { EntranceView } from './entrance.js';
import invitationCss from './invitation.css';
import css from './match-class.css';
import { type ClassMessages, englishMessages } from './messages.js';
import projectorCss from './projector.css';
import { PupilRun } from './pupil-run.js';
import reportCss from './report-sheet.css';
import standingsCss from './standings.css';
import { downloadReport, offerMissed } from './takeaways.js';
import type { RoomView } from './view.js';
import { Visit } from './visit.js';
import { refusalText } from './wording.js';

/** The key is the server's address. */
interface ClassSettings extends Keyed {
  readonly deck: Deck | undefined;
}

/**
 * A whole class plays the teacher's deck, live.
 *
 * @tag match-class
 * @fires class-state-change - `{ state, previous }`
 * @fires class-progress - `{ pairsLeft }`
 * @fires class-deck - `{ title, lang }`
 * @fires class-missed - `{ deck }`
 * @fires class-error - `{ code, message }`
 * @csspart card - The whole element.
 * @csspart title - The deck's title.
 * @csspart code-field - The field for a code.
 * @csspart name - The field for a name.
 * @csspart button - Each of the element's own buttons.
 * @csspart status - What is happening now.
 * @csspart timer - The class's time.
 * @csspart countdown - The seconds before the start.
 * @csspart progress - The bar of pairs learnt.
 * @csspart game - A pupil's game.
 * @csspart score - A pupil's place at the end.
 * @csspart closing - The deck's closing message.
 * @csspart link - Its link.
 * @csspart credits - The deck's credits.
 * @csspart address - The address to join at.
 * @csspart code - The room's code.
 * @csspart qr - The QR code.
 * @csspart standings - The list of pupils.
 * @csspart podium - The first three at the end.
 * @csspart pupil - Each pupil in those two.
 * @csspart report - The report.
 * @csspart question - The question before something that can't be undone.
 * @csspart connection - The note about a slow or lost connection.
 * @csspart error - The message about a problem.
 */
export class MatchClass extends SafeHTMLElement {
  static observedAttributes = ['server'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #play: PupilRun = new PupilRun({
    measure: () => this.#screen.measure(),
    onMove: ({ progress, pairs }) => {
      this.#events.add([['progress', { pairsLeft: pairCountOf(progress.plan) - pairs }]]);
      this.#update();
    },
    onBeatOver: () => this.#update(),
  });
  readonly #screen: ClassScreen = new ClassScreen(this.#root, this.#play.game, {
    host: () => this.host(),
    join: (code, name) => this.join(code, name),
    goBack: ({ room, name }) => this.#visitRoom({ seat: { room, name } }),
    leave: () => this.#visit?.send('leave'),
    order: (order) => this.#visit?.order(order),
    deleteRoom: () => this.#visit?.deleteRoom(),
    downloadReport: () => {
      if (this.#teacherSight) downloadReport(this.#teacherSight, this.#visit?.deck, this.#messages);
    },
    makeDeck: () => {
      const [sight, deck] = [this.#teacherSight, this.#visit?.deck];
      if (sight && deck) offerMissed(this, sight, deck, this.#messages);
    },
  });
  readonly #events = new EventQueue(this, 'class');
  readonly #problems = new Problems<'badSetting'>(this.#events);
  readonly #settings: Settings<ClassSettings> = new Settings(this, this.#problems, {
    read: () => this.#readSettings(),
    apply: (settings) => this.#applySettings(settings),
  });
  readonly #lifetime = new PageLifetime(this, () => this.#visit?.send('suspend'));
  #givenDeck: unknown;
  #ownDeck: Deck | undefined;
  #settingFault: Problem | undefined;
  #server: ClassServer | undefined;
  #visit: Visit | undefined;
  #told: Told & { readonly problem?: Problem | null } = { state: 'outside' };
  #ownMessages: Partial<ClassMessages & MatchMessages> | null | undefined;
  #messages = englishMessages;

  constructor() {
    super();
    keepKeys(this, isTyping);
  }

  /** The game server's address. With none, the page's own site. */
  get server(): string | null {
    return readText(this, 'server');
  }
  set server(value: string | null | undefined) {
    setAttribute(this, 'server', value);
  }

  /** What `host()` opens a room on. With none, the class plays colours. Reading it gives a copy. */
  get deck(): Deck | null {
    this.#settings.flush();
    return plainCopy(this.#ownDeck ?? null);
  }
  set deck(value: Partial<Deck> | null | undefined) {
    this.#givenDeck = value;
    this.#settings.changed();
  }

  /** Replaces any of the texts, or of the game's. */
  get messages(): ClassMessages {
    this.#settings.flush();
    return { ...this.#messages };
  }
  set messages(value: Partial<ClassMessages & MatchMessages> | null | undefined) {
    this.#ownMessages = value;
    this.#play.game.messages = value;
    this.#settings.changed();
  }

  get state(): ClassState {
    this.#settings.flush();
    return this.#visit?.state ?? 'outside';
  }

  /** The room's code, or `null` outside a room. */
  get code(): string | null {
    return this.#visit?.sight?.code ?? null;
  }

  /** The link that takes a pupil to the room, or `null` outside one. */
  get joinUrl(): string | null {
    return this.#visit?.joinUrl ?? null;
  }

  /** The `<match-game>` that a pupil's rounds are played in, or `null` for anyone else. */
  get game(): MatchGame | null {
    return this.#visit?.sight?.role === 'pupil' ? this.#play.game : null;
  }

  /** The results so far, or `null` for anyone but the teacher. */
  get report(): ClassReport | null {
    return this.#teacherSight ? plainCopy(reportOf(this.#teacherSight)) : null;
  }

  /** Opens a new room on `deck`, as its teacher. */
  async host(): Promise<boolean> {
    if (!this.#canEnter()) return false;
    return this.#visitRoom({}).enter('host', '', this.#ownDeck);
  }

  /** Takes a seat as a pupil. */
  async join(code: string, name: string): Promise<boolean> {
    if (!this.#canEnter()) return false;
    return this.#visitRoom({ invitation: String(code ?? '') }).enter('join', name);
  }

  /** For the teacher, in the lobby: starts the countdown. */
  async start(): Promise<boolean> {
    const [visit, sight] = [this.#visit, this.#teacherSight];
    if (!visit || !sight) return this.#refuse(notAllowed('Only the teacher of a room can start.'));
    if (sight.phase !== 'lobby') return this.#refuse(notAllowed('The game has already started.'));
    return visit.confirmedOrder({ type: 'start', heat: sight.heat });
  }

  connectedCallback(): void {
    const teacherCss = [projectorCss, invitationCss, standingsCss, reportCss];
    adoptStyles(this.#root, cardStyles('match'), controlsCss, roundsCss, css, ...teacherCss);
    const signal = this.#lifetime.connect();
    const page = this.ownerDocument.defaultView;
    const wake = (): void => this.#visit?.send('wake');
    this.#settings.watch(signal);
    page?.addEventListener('resize', () => this.#play.refit(), { signal });
    page?.addEventListener('pageshow', wake, { signal });
    page?.addEventListener('hashchange', () => this.#followLink(), { signal });
    upgradeProperties(this);
    wake();
    if (this.#server && !this.#visit) this.#followLink();
  }

  disconnectedCallback(): void {
    this.#lifetime.disconnect();
  }

  attributeChangedCallback(): void {
    this.#settings.changed();
  }

  get #teacherSight(): TeacherSight | undefined {
    const sight = this.#visit?.sight;
    return sight?.role === 'teacher' ? sight : undefined;
  }

  #refuse(problem: Problem): false {
    this.#events.addError(problem);
    this.#events.fire();
    return false;
  }

  #canEnter(): boolean {
    const wasReported = this.#problems.has('badSetting');
    if (!this.#settings.flush()) return wasReported && this.#refuse(this.#settingFault as Problem);
    return !this.#visit?.isAsking || this.#refuse(notAllowed('A room is already being entered.'));
  }

  #visitRoom(input: Omit<ConnectionInput, 'server'>): Visit {
    this.#visit?.stop();
    const visit = new Visit(this.#server as ClassServer, input, () => this.#update());
    this.#visit = visit;
    if (input.seat) this.#update();
    return visit;
  }

  /** Goes back to this tab's seat, unless the page's link invites a pupil somewhere else. */
  #followLink(): void {
    const [code, seat] = [linkedCode(this.ownerDocument), this.#server?.ownSeat];
    if (code && (code !== seat?.code || !seat.name)) this.#stepOutside();
    else if (seat && this.state === 'outside' && this.isConnected)
      this.#visitRoom({ seat: { room: seat.room, name: seat.name } });
    this.#update();
  }

  #stepOutside(): void {
    this.#visit?.stop();
    this.#visit = undefined;
  }

  #readSettings(): ClassSettings {
    try {
      return {
        key: serverOf(this),
        deck: this.#givenDeck ? checkDeck(this.#givenDeck) : undefined,
      };
    } catch (error) {
      this.#settingFault = error as Problem;
      throw error;
    }
  }

  #applySettings(settings: ClassSettings | null): void {
    if (settings) this.#ownDeck = settings.deck;
    if (settings && settings.key !== this.#server?.url) {
      this.#stepOutside();
      this.#server = new ClassServer(this, settings.key);
      this.#followLink();
    }
    this.#update();
  }

  /** Follows every change: it plays on, draws, and then tells the page. */
  #update(): void {
    const visit = this.#visit;
    const now = { state: visit?.state ?? 'outside', deck: visit?.deck, problem: visit?.problem };
    this.#events.add(changesBetween(this.#told, now));
    if (now.problem && now.problem !== this.#told.problem) this.#events.addError(now.problem);
    this.#told = now;
    this.#screen.keepingFocus(() => this.#render());
    this.#events.fire();
  }

  #render(): void {
    const visit = this.#visit;
    this.#screen.dress(visit?.sight ? visit.deck : this.#ownDeck);
    const texts = applyLanguage(this, 'match-class', englishMessages, this.#ownMessages);
    const messages = unlessSame(this.#messages, texts);
    this.#messages = messages;
    this.#play.game.speak = visit?.deck?.speak;
    this.#play.follow(visit);
    this.#screen.render(this.#view());
    this.#play.showRound();
    const waiting = visit?.state === 'entering' ? messages.loading : '';
    const refusal = visit?.problem ? refusalText(visit.problem, messages) : '';
    this.#screen.showNotes(
      visit?.isOffline ? messages.reconnecting : waiting,
      this.#problems.text(messages) || refusal,
    );
  }

  #view(): RoomView | EntranceView | undefined {
    const [visit, messages] = [this.#visit, this.#messages];
    const sight = visit?.sight;
    if (visit && sight) {
      const { deck, joinUrl } = visit;
      const readClock = visit.isSuspended ? undefined : visit.readClock;
      const { run, hasBoard } = this.#play;
      return { sight, messages, deck, joinUrl: joinUrl ?? '', run, hasBoard, readClock };
    }
    if (this.#problems.has('badSetting')) return;
    return {
      messages,
      title: this.#ownDeck?.title,
      isBusy: visit?.isAsking ?? false,
      invitation: linkedCode(this.ownerDocument),
      openSeats: (visit?.state !== 'entering' && this.#server?.openSeats) || [],
    };
  }
}
