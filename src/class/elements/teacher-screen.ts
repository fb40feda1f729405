import { button } from '../../dom/card-controls.js';
import { isolated, say } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { Standings } from '../../results/views/standings.js';
import type { RoomSettings, TeacherOrder } from '../core/classroom.js';
import type { TeacherSight } from '../core/sights.js';
import { Clock } from './clock.js';
import { GameChoices } from './game-choices.js';
import { Invitation } from './invitation.js';
import { nameLineOf, rankedLinesOf } from './lines.js';
import type { Ask } from './question-dialog.js';
import { type ReportActions, ReportSheet } from './report-sheet.js';
import { TeamLists } from './team-lists.js';
import type { RoomView } from './view.js';
import { shownName } from './wording.js';

export interface TeacherActions extends ReportActions {
  order(order: TeacherOrder): void;
  deleteRoom(): void;
  stepOut(): void;
}

/** The message that labels each setting's button. */
const settingLabels = {
  isLocked: 'lock',
  hidesNames: 'hideNames',
  hidesRanks: 'hideRanks',
  showsAllPlaces: 'allPlaces',
} as const;

/** The teacher's side, made for a projector. */
export class TeacherScreen {
  readonly clock = new Clock();
  readonly #title = create('p', { class: 'title', part: 'title' });
  readonly #status = create('p', { part: 'status', role: 'status' });
  readonly #count = create('p');
  readonly #bar = create('progress', { part: 'progress' });
  readonly #invitation = new Invitation();
  readonly #standings = new Standings({ remove: (pupil) => this.#askToRemove(pupil) });
  readonly #teams = new TeamLists({
    remove: (pupil) => this.#askToRemove(pupil),
    press: (pupil) => this.#moveToNextTeam(pupil),
  });
  readonly #choices = new GameChoices((order) => this.#actions.order(order));
  readonly #rooms = button(() => this.#actions.stepOut(), 'plain');
  readonly #report: ReportSheet;
  readonly #next = button(() => this.#goOn());
  readonly #showReport = button(() => this.#toggleReport(), 'quiet');
  readonly #toggles = (Object.keys(settingLabels) as (keyof RoomSettings)[]).map(
    (name) => [name, button(() => this.#toggle(name), 'quiet')] as const,
  );
  readonly #delete = button(() => this.#askToDelete(), 'plain');
  readonly element = create('div', { class: 'teacher', tabindex: -1 });
  readonly #ask: Ask;
  readonly #actions: TeacherActions;
  #shown: RoomView<TeacherSight> | undefined;
  /** The game whose report has been asked for. */
  #reported: string | undefined;

  constructor(ask: Ask, actions: TeacherActions) {
    this.#ask = ask;
    this.#actions = actions;
    this.#report = new ReportSheet(actions);
    const toggles = this.#toggles.map(([, element]) => element);
    // The buttons come before the pupils, who may be two hundred tab stops.
    this.element.append(
      create('div', { class: 'top' }, this.#title, this.#status, this.#count, this.clock.time),
      create(
        'div',
        { class: 'tools' },
        this.#next,
        this.#showReport,
        ...toggles,
        this.#rooms,
        this.#delete,
      ),
      this.#invitation.element,
      this.#choices.element,
      this.clock.countdown,
      this.#bar,
      this.#standings.element,
      this.#teams.element,
      this.#report.element,
    );
  }

  render(view: RoomView<TeacherSight>): void {
    const { sight, messages, deck, games } = view;
    const { phase, pupils, teams, settings } = sight;
    const hasReport = games.length > 0 && (phase === 'over' || phase === 'lobby');
    const isReportShown = hasReport && this.#reported === gameOf(sight);
    const finished = pupils.filter(({ finishedMs }) => finishedMs !== null).length;
    const racing = say(messages, 'finishedCount', { count: finished });
    const statuses = {
      lobby: '',
      countdown: messages.ready,
      racing,
      over: sight.isCatchingUp ? messages.catchingUp : messages.over,
    };
    this.#shown = view;

    setAttribute(this.element, 'data-phase', phase);
    setAttribute(this.element, 'data-teams', teams > 0);
    setText(this.#title, deck?.title ?? messages.title);
    setText(this.#status, statuses[phase]);
    setText(this.#count, say(messages, 'pupilCount', { count: pupils.length }));
    this.clock.render(view);
    this.#invitation.render(view);
    setAttribute(this.#invitation.element, 'hidden', phase === 'over' || isReportShown);
    this.#choices.render(view);
    this.#choices.element.hidden ||= isReportShown;

    // With no ranks, the class works at one bar together.
    const isTogether = settings.hidesRanks && (phase === 'racing' || phase === 'over');
    setAttribute(this.#bar, 'hidden', !isTogether || isReportShown);
    setAttribute(this.#bar, 'aria-label', messages.progress);
    setAttribute(this.#bar, 'max', Math.max(1, 100 * pupils.length));
    setAttribute(
      this.#bar,
      'value',
      pupils.reduce((sum, { headway }) => sum + headway, 0),
    );

    const isRanked = (phase === 'racing' || phase === 'over') && !settings.hidesRanks;
    const names = teams ? [] : pupils.map((pupil) => nameLineOf(pupil, sight, messages));
    const form = isRanked ? (phase === 'over' ? 'podium' : 'lanes') : 'names';
    const isCovered = isReportShown || phase === 'countdown';
    this.#standings.render(isRanked ? rankedLinesOf(sight, messages) : names, form, messages);
    setAttribute(this.#standings.element, 'hidden', isCovered || (teams > 0 && !isRanked));
    this.#teams.render(view);
    setAttribute(this.#teams.element, 'hidden', isCovered || !teams);
    setAttribute(this.#teams.element, 'data-movable', phase === 'lobby');
    setAttribute(this.#report.element, 'hidden', !isReportShown);
    if (isReportShown) this.#report.render({ games, deck, settings, messages });
    this.#renderTools(view, hasReport, isReportShown);
  }

  get #view(): RoomView<TeacherSight> {
    return this.#shown as RoomView<TeacherSight>;
  }

  #renderTools(
    { sight, messages }: RoomView<TeacherSight>,
    hasReport: boolean,
    isReportShown: boolean,
  ): void {
    const { phase, settings } = sight;
    const { start, end, again } = messages;
    setText(this.#next, { lobby: start, countdown: end, racing: end, over: again }[phase]);
    setAttribute(this.#next, 'aria-disabled', isHeldUp(sight) && 'true');
    showText(this.#showReport, hasReport ? messages.report : '');
    setAttribute(this.#showReport, 'aria-pressed', String(isReportShown));
    for (const [name, element] of this.#toggles) {
      setText(element, messages[settingLabels[name]]);
      setAttribute(element, 'aria-pressed', String(settings[name] ?? false));
      setAttribute(
        element,
        'hidden',
        name === 'showsAllPlaces' && (phase === 'lobby' || settings.hidesRanks),
      );
    }
    setText(this.#rooms, messages.rooms);
    setText(this.#delete, messages.delete);
  }

  #goOn(): void {
    const { sight, messages } = this.#view;
    const order = (type: 'start' | 'end' | 'rematch') => () =>
      this.#actions.order({ type, heat: sight.heat });
    if (sight.phase === 'over' && isHeldUp(sight)) return;
    if (sight.phase === 'lobby') order('start')();
    else if (sight.phase === 'over') this.#ask(messages.askAgain, messages.again, order('rematch'));
    else this.#ask(messages.askEnd, messages.end, order('end'));
  }

  #toggle(name: keyof RoomSettings): void {
    const settings = { [name]: !this.#view.sight.settings[name] };
    this.#actions.order({ type: 'settings', settings });
  }

  #toggleReport(): void {
    const game = gameOf(this.#view.sight);
    this.#reported = this.#reported === game ? undefined : game;
    this.render(this.#view);
  }

  /** In a game, a slip of the hand would change two teams' scores. */
  #moveToNextTeam(pupil: number): void {
    const { phase, pupils, teams } = this.#view.sight;
    const { team = 0 } = pupils.find(({ id }) => id === pupil) ?? {};
    if (phase === 'lobby') this.#actions.order({ type: 'team', pupil, team: (team % teams) + 1 });
  }

  #askToRemove(pupil: number): void {
    const { sight, messages } = this.#view;
    const row = sight.pupils.find(({ id }) => id === pupil);
    const name = isolated(row ? shownName(row, sight.settings, messages) : '');
    this.#ask(say(messages, 'askRemove', { name }), messages.remove, () =>
      this.#actions.order({ type: 'remove', pupil }),
    );
  }

  #askToDelete(): void {
    const { messages } = this.#view;
    this.#ask(messages.askDelete, messages.delete, () => this.#actions.deleteRoom());
  }
}

/** There is nobody to start with, or a result may still be on its way. */
const isHeldUp = ({ phase, pupils, isCatchingUp }: TeacherSight): boolean =>
  phase === 'lobby' ? !pupils.length : isCatchingUp;

const gameOf = ({ code, heat, phase }: TeacherSight): string => `${code} ${heat} ${phase}`;
