import { waitFor } from 'xstate';
import { activityMessages } from '../../activities/messages.js';
import { viewStyles } from '../../activities/views.js';
import type { Problem } from '../../common/game-error.js';
import { notAllowed } from '../../common/game-error.js';
import { Session } from '../../common/session.js';
import { checkDeck, type Deck } from '../../deck/deck.js';
import { readText } from '../../dom/attributes.js';
import controlsCss from '../../dom/controls.css';
import { EventQueue, plainCopy } from '../../dom/events.js';
import { isTyping } from '../../dom/fields.js';
import { offerToInspector } from '../../dom/inspectable.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage } from '../../dom/languages.js';
import menuCss from '../../dom/menu.css';
import { unlessSame } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { calendarClock } from '../../dom/page-clock.js';
import { PageLifetime } from '../../dom/page-lifetime.js';
import { Problems } from '../../dom/problems.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { type Effect, type Keyed, Settings } from '../../dom/settings.js';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import footCss from '../../lesson/elements/foot.css';
import roundsCss from '../../lesson/elements/rounds.css';
import { Stage } from '../../lesson/elements/stage.js';
import type { MatchGame } from '../../match/elements/match-game.js';
import type { MatchMessages } from '../../match/elements/messages.js';
import { serverOf } from '../../online/api.js';
import type { ConnectionInput, EnterEvent } from '../../online/connection-machine.js';
import { orderStored, seatTaken } from '../../online/outcomes.js';
import tablesCss from '../../results/views/report.css';
import standingsCss from '../../results/views/standings.css';
import { type ClassReport, reportOf } from '../core/report.js';
import type { TeacherSight } from '../core/sights.js';
import { type ClassState, type ClassView, classGame, inspectorAids } from './class-game.js';
import type { ClassEvent } from './class-machine.js';
import { ClassScreen } from './class-screen.js';
import { type ClassSeat, ClassServer } from './class-server.js';
import { linkedCode } from './code-links.js';
import type { EntranceView } from './entrance.js';
import invitationCss from './invitation.css';
import type { KeptView } from './kept-screen.js';
import css from './match-class.css';
import { type ClassMessages, classMessages, englishMessages } from './messages.js';
import projectorCss from './projector.css';
import { ReportKeeper } from './report-keeper.js';
import reportCss from './report-sheet.css';
import { downloadReport, offerMissed } from './takeaways.js';
import type { RoomView } from './view.js';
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
 * @csspart teams - The lists of each team's members.
 * @csspart report - The report.
 * @csspart question - The question before something that can't be undone.
 * @csspart connection - The note about a slow or lost connection.
 * @csspart error - The message about a problem.
 */
export class MatchClass extends SafeHTMLElement {
  static observedAttributes = ['server'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #stage: Stage = new Stage({
    measure: () => this.#screen.measure(),
    onStep: (move) => this.#send({ type: 'play', move }),
  });
  readonly #screen: ClassScreen = new ClassScreen(this.#root, this.#stage, {
    host: () => this.#host(this.#ownDeck ?? this.#server?.lastRoom),
    join: (code, name) => this.join(code, name),
    goBack: ({ room, name }) => this.#begin({ seat: { room, name } }),
    leave: () => this.#send({ type: 'leave' }),
    order: (order) => this.#send({ type: 'order', order }),
    deleteRoom: () => this.#send({ type: 'deleteRoom' }),
    stepOut: () => this.#stepOut(),
    downloadReport: (game) => downloadReport(game, this.#messages),
    makeDeck: (game, deck) => offerMissed(this, game, deck, this.#messages),
    openReport: (game) => this.#send({ type: 'openReport', game }),
    closeReport: () => this.#send({ type: 'closeReport' }),
    deleteReport: (game) => {
      this.#server?.games.remove(game);
      this.#send({ type: 'closeReport' });
    },
  });
  readonly #session = new Session(classGame, calendarClock, {
    onOutsideEvent: () => this.#update(),
  });
  readonly #events = new EventQueue(this, 'class');
  readonly #problems = new Problems<'badSetting' | 'unkept'>(this.#events);
  readonly #settings: Settings<ClassSettings> = new Settings(this, this.#problems, {
    read: () => this.#readSettings(),
    apply: (settings) => this.#applySettings(settings),
  });
  readonly #lifetime = new PageLifetime(this, () => {
    this.#keepReport(true);
    this.#send({ type: 'suspend' });
  });
  readonly #reports = new ReportKeeper();
  #givenDeck: unknown;
  #ownDeck: Deck | undefined;
  #settingFault: Problem | undefined;
  #server: ClassServer | undefined;
  #ownMessages: Partial<ClassMessages & MatchMessages> | null | undefined;
  #messages = englishMessages;

  constructor() {
    super();
    keepKeys(this, isTyping);
    offerToInspector(this, this.#session, inspectorAids, () => this.#render());
    // The class's clock doesn't stop, so neither does the game.
    this.#game.addEventListener('match-state-change', () => this.#keepRunning());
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
    this.#settings.current();
    return plainCopy(this.#ownDeck ?? null);
  }
  set deck(value: Partial<Deck> | null | undefined) {
    this.#givenDeck = value;
    this.#settings.changed();
  }

  /** Replaces any of the texts, or of the game's. */
  get messages(): ClassMessages {
    this.#settings.current();
    return { ...this.#messages };
  }
  set messages(value: Partial<ClassMessages & MatchMessages> | null | undefined) {
    this.#ownMessages = value;
    this.#settings.changed();
  }

  get state(): ClassState {
    return this.#session.view?.state ?? 'outside';
  }

  /** The room's code, or `null` outside a room. */
  get code(): string | null {
    return this.#session.view?.sight?.code ?? null;
  }

  /** The link that takes a pupil to the room, or `null` outside one. */
  get joinUrl(): string | null {
    return this.#session.view?.joinUrl ?? null;
  }

  /** The `<match-game>` that a pupil's rounds are played in, or `null` for anyone else. */
  get game(): MatchGame | null {
    return this.#session.view?.sight?.role === 'pupil' ? this.#game : null;
  }

  /** The results so far, or `null` for anyone but the teacher. */
  get report(): ClassReport | null {
    return this.#teacherSight ? plainCopy(reportOf(this.#teacherSight)) : null;
  }

  /** Opens a new room on `deck`, as its teacher. */
  async host(): Promise<boolean> {
    this.#settings.current();
    return this.#host(this.#ownDeck);
  }

  /** Takes a seat as a pupil. */
  async join(code: string, name: string): Promise<boolean> {
    if (!this.#canEnter()) return false;
    return this.#enter({ invitation: String(code ?? '') }, { type: 'join', name });
  }

  /** For the teacher, in the lobby: starts the countdown. */
  async start(): Promise<boolean> {
    const [connection, sight] = [this.#session.snapshot?.context.connection, this.#teacherSight];
    if (!connection || !sight)
      return this.#refuse(notAllowed('Only the teacher of a room can start.'));
    if (sight.phase !== 'lobby') return this.#refuse(notAllowed('The game has already started.'));
    const { nextId } = connection.getSnapshot().context;
    this.#send({ type: 'order', order: { type: 'start', heat: sight.heat } });
    return orderStored(connection, nextId);
  }

  connectedCallback(): void {
    const teacherCss = [menuCss, projectorCss, invitationCss, standingsCss, tablesCss, reportCss];
    adoptStyles(
      this.#root,
      cardStyles('match'),
      controlsCss,
      roundsCss,
      ...viewStyles,
      footCss,
      css,
      ...teacherCss,
    );
    const signal = this.#lifetime.connect();
    const page = this.ownerDocument.defaultView;
    const wake = (): void => this.#send({ type: 'wake' });
    this.#settings.watch(signal);
    page?.addEventListener('resize', () => this.#stage.current?.refit?.(), { signal });
    page?.addEventListener('pageshow', wake, { signal });
    page?.addEventListener('hashchange', () => this.#followLink(), { signal });
    // Another tab may have taken or given up a seat.
    for (const type of ['storage', 'focus'])
      page?.addEventListener(type, () => this.#send({ type: 'storageChanged' }), { signal });
    upgradeProperties(this);
    wake();
    if (this.#server && this.state === 'outside') this.#followLink();
  }

  disconnectedCallback(): void {
    this.#lifetime.disconnect();
  }

  attributeChangedCallback(): void {
    this.#settings.changed();
  }

  get #game(): MatchGame {
    return this.#stage.views.match.element;
  }

  get #teacherSight(): TeacherSight | undefined {
    const sight = this.#session.view?.sight;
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
    return (
      !this.#session.view?.status.isAsking ||
      this.#refuse(notAllowed('A room is already being entered.'))
    );
  }

  #send(event: ClassEvent): void {
    if (this.#session.send(event)) this.#update();
  }

  /** Steps out of any room, whose seat stays this browser's, and starts the chart afresh. */
  #begin(input: Omit<ConnectionInput, 'server'>, ...events: EnterEvent[]): void {
    const layout = {
      columnsFor: this.#stage.columnsFor.bind(this.#stage),
      lingerMs: this.#stage.lingerMs.bind(this.#stage),
    };
    this.#keepReport(true);
    this.#session.start({ ...input, server: this.#server as ClassServer, layout }, events);
    this.#update();
  }

  #host(deck: Deck | ClassSeat | undefined): Promise<boolean> | false {
    return this.#canEnter() && this.#enter({}, { type: 'host', name: '', options: deck });
  }

  #stepOut(): void {
    const seat = this.#session.view?.status.seat;
    if (seat) this.#server?.stepOut(seat);
    this.#begin({});
  }

  #keepReport(isLeaving = false): void {
    if (!this.#server) return;
    this.#reports.follow(this.#server.games, this.#session.view, isLeaving);
    this.#problems.report('unkept', this.#reports.problem);
  }

  async #enter(input: Omit<ConnectionInput, 'server'>, event: EnterEvent): Promise<boolean> {
    this.#begin(input, event);
    const { actor } = this.#session;
    if (!actor || !(await seatTaken(actor.getSnapshot().context.connection))) return false;
    // So that `joinUrl` is final.
    const isAsking = { inRoom: { address: 'asking' } } as const;
    await waitFor(actor, (snapshot) => !snapshot.matches(isAsking)).catch(() => {});
    return true;
  }

  /** Goes back to this tab's seat, unless the page's link invites a pupil somewhere else. */
  #followLink(): void {
    if (!this.#server) return;
    const [code, seat] = [linkedCode(this.ownerDocument), this.#server.ownSeat];
    if (code && (code !== seat?.code || !seat.name)) this.#begin({});
    else if (seat && this.state === 'outside' && this.isConnected)
      this.#begin({ seat: { room: seat.room, name: seat.name } });
    else this.#update();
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

  #applySettings(settings: ClassSettings | null): Effect {
    if (settings) this.#ownDeck = settings.deck;
    this.#chooseTexts();
    return () => {
      if (!settings || settings.key === this.#server?.url) return this.#update();
      this.#server = new ClassServer(this, settings.key);
      this.#begin({});
      this.#followLink();
    };
  }

  /** The deck of the room gives the language, and outside one the element's own. */
  #chooseTexts(): void {
    const { view } = this.#session;
    this.#screen.dress(view?.sight ? view.deck : this.#ownDeck);
    const ofActivities = applyLanguage(this, 'match-lesson', activityMessages, null);
    const texts = applyLanguage<ClassMessages>(
      this,
      'match-class',
      { ...ofActivities, ...classMessages },
      this.#ownMessages,
    );
    this.#messages = unlessSame(this.#messages, texts);
  }

  /** Follows every change: it draws, and then tells the page. */
  #update(): void {
    this.#events.add(this.#session.takeChanges());
    this.#keepReport();
    this.#screen.keepingFocus(() => this.#render());
    this.#events.fire();
  }

  #render(): void {
    const { view, shown, past } = this.#session;
    this.#chooseTexts();
    const messages = this.#messages;
    this.#stage.configure({
      messages,
      speak: view?.deck?.speak,
      ownMessages: this.#ownMessages,
    });
    this.#screen.render(this.#screenView(past && shown ? { ...shown, showsRound: false } : view));
    this.#screen.card.inert = past !== undefined;
    this.#stage.show(view?.showsRound ? view.play?.progress : undefined);
    this.#screen.follow(view?.showsRound ? view.play?.progress.round : undefined);
    this.#keepRunning();
    const waiting = shown?.state === 'entering' ? messages.loading : '';
    const refusal = shown?.problem ? refusalText(shown.problem, messages) : '';
    this.#screen.showNotes(
      shown?.status.isOffline ? messages.reconnecting : waiting,
      this.#problems.text(messages) || refusal,
    );
  }

  #keepRunning(): void {
    const { view } = this.#session;
    if (view?.isPlaying && !view.status.isSuspended && this.isConnected)
      this.#stage.setRunning(true);
  }

  #screenView(view: ClassView | undefined): RoomView | EntranceView | KeptView | undefined {
    const messages = this.#messages;
    if (view?.sight) {
      const { sight, joinUrl, status, startedAt } = view;
      const readClock = (): number => Math.round(calendarClock.now() - startedAt);
      const isLive = !status.isSuspended && !this.#session.past;
      return {
        ...view,
        sight,
        messages,
        games: this.#reports.games,
        hasUnsent: status.isOffline && status.unanswered.length > 0,
        joinUrl: joinUrl ?? '',
        readClock: isLive ? readClock : undefined,
      };
    }
    if (!view || this.#problems.has('badSetting')) return;
    if (view.shownGame) return { game: view.shownGame, messages };
    return {
      ...view.returns,
      messages,
      title: this.#ownDeck?.title,
      isBusy: view.status.isAsking,
      invitation: linkedCode(this.ownerDocument),
    };
  }
}
