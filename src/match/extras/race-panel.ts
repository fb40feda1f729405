import { ignoreTaps, pressOnce } from '../../dom/double-tap.js';
import { isolated, say } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { calendarClock } from '../../dom/page-clock.js';
import { Question } from '../../dom/question.js';
import { ticker } from '../../dom/ticker.js';
import { inviteUrl } from '../../online/invite-links.js';
import { InvitePanel, NamePanel } from '../../online/panels.js';
import { ScoreTable } from '../../online/score-table.js';
import { COUNTDOWN_MS } from '../../race/race.js';
import { type ExtrasMessages, englishMessages } from './messages.js';
import { isRacing, type RaceView } from './race-game.js';
import type { RaceEvent } from './race-machine.js';
import { reveal } from './race-stage.js';
import { lanesOf } from './race-standings.js';

/** The lobby, countdown and standings of one `<match-race>`. */
export class RacePanel {
  readonly #title = create('p', { class: 'title' });
  readonly #status = create('p', { part: 'status', role: 'status' });
  readonly #name = new NamePanel((name) =>
    this.#send({ type: this.#view?.status.invitation ? 'join' : 'host', name }),
  );
  readonly #invite = new InvitePanel();
  readonly #lanes = create('div', { class: 'stack', part: 'standings', role: 'group' });
  readonly #lastResults = create('div', { class: 'stack last', part: 'results' });
  readonly #againNote = create('p', { class: 'note', role: 'status' });
  readonly #start = create('button', { part: 'button', type: 'button' });
  readonly #again = create('button', { part: 'button', type: 'button' });
  readonly #leave = create('button', { class: 'quiet', part: 'button', type: 'button' });
  readonly #buttons = create('div', { class: 'row' }, this.#start, this.#again, this.#leave);
  readonly #question = new Question();
  readonly #scores = new ScoreTable();
  readonly element = create(
    'div',
    { class: 'stack' },
    this.#title,
    this.#status,
    this.#name.element,
    this.#lastResults,
    this.#lanes,
    this.#againNote,
    this.#invite.element,
    this.#question.element,
    this.#buttons,
    this.#scores.element,
  );
  readonly #owner: Element;
  readonly #game: Element;
  readonly #send: (event: RaceEvent) => void;
  readonly #showCountdown = ticker(this.#status, (ms) => {
    const seconds = Math.max(1, Math.ceil((COUNTDOWN_MS - ms) / 1000));
    setText(this.#status, statusText(this.#view, seconds, this.#messages));
  });
  #view: RaceView | undefined;
  #messages = englishMessages;

  constructor(owner: Element, game: Element, send: (event: RaceEvent) => void) {
    this.#owner = owner;
    this.#game = game;
    this.#send = send;
    pressOnce(this.element);
    this.#start.addEventListener('click', () => send({ type: 'start' }));
    this.#again.addEventListener('click', () => send({ type: 'rematch' }));
    this.#leave.addEventListener('click', () => this.#askToLeave());
  }

  /** `isPast` says that an inspector is showing an earlier moment. */
  render(view: RaceView | undefined, messages: ExtrasMessages, isPast: boolean): void {
    const before = this.#view;
    const { sight, seat, invitation } = view?.status ?? {};
    const link = seat && inviteUrl(this.#owner.ownerDocument, 'race', seat.room);
    const isWaiting = view?.stage === 'finished';
    [this.#view, this.#messages] = [view, messages];
    setText(this.#title, messages.raceTitle);
    setText(this.#start, messages.raceStart);
    setText(this.#again, messages.raceAgain);
    setText(this.#leave, messages.leave);
    this.#name.render(Boolean(invitation), (!sight && view?.server.lastName) || '', messages);
    this.#name.element.hidden = Boolean(seat);
    this.#invite.render((view?.stage === 'lobby' && link) || null, messages);
    if (!isRacing(view)) this.#question.withdraw();
    this.#buttons.hidden = !seat;
    this.#start.hidden = sight?.phase !== 'lobby' || sight.racers.length < 2;
    this.#again.hidden = !isWaiting || Boolean(sight?.isRematchWanted);
    // Not for one who is still racing, whose board it could push from under their finger.
    showText(this.#againNote, isWaiting && sight?.isRematchWanted ? messages.raceAgainWanted : '');
    this.element.classList.toggle('racing', isRacing(view));
    this.element.inert = isPast;
    this.#renderLanes(messages);
    this.#scores.render(view?.server.url ?? '', sight?.winner, messages);
    const sinceCountdown = (): number =>
      COUNTDOWN_MS + (sight?.elapsedMs ?? 0) + calendarClock.now() - (view?.seenAt ?? 0);
    this.#showCountdown(0, view?.stage === 'countdown' ? sinceCountdown : undefined);
    if (isPast) return;
    this.#owner.toggleAttribute('data-seated', Boolean(sight) || view?.stage === 'racing');
    if (view) this.#bringIntoView(before, view);
  }

  #renderLanes(messages: ExtrasMessages): void {
    const { sight } = this.#view?.status ?? {};
    const { racers = [], lastResults, seat = 0, seed = null, pairCount = 0 } = sight ?? {};
    const shared = { ownName: racers[seat]?.name, pairCount };
    this.#lanes.hidden = !racers.length;
    // They scroll in a race, and keys must be able to do that too.
    setAttribute(this.#lanes, 'tabindex', isRacing(this.#view) && '0');
    setAttribute(this.#lanes, 'aria-label', messages.raceTitle);
    this.#lanes.replaceChildren(
      ...lanesOf({ ...shared, racers, hasPlaces: seed !== null }, messages),
    );
    this.#lastResults.hidden = !lastResults;
    this.#lastResults.replaceChildren(
      create('p', { class: 'note' }, messages.raceLast),
      ...lanesOf({ ...shared, racers: lastResults ?? [], hasPlaces: true }, messages),
    );
  }

  #bringIntoView(before: RaceView | undefined, { stage, status: { sight } }: RaceView): void {
    const isNewHeat = sight && sight.heat !== before?.status.sight?.heat;
    const hasEnded = sight && isRacing(before) && !isRacing(this.#view);
    if ((stage === 'countdown' || stage === 'racing') && (isNewHeat || stage !== before?.stage))
      reveal(this.#owner, this.#game);
    if (hasEnded || (isNewHeat && stage === 'lobby')) reveal(this.#owner);
    // A tap meant for a tile, or for "race again", must not press what has just come in its place.
    if (hasEnded || (isNewHeat && before?.status.sight)) ignoreTaps(this.#buttons);
  }

  #askToLeave(): void {
    const leave = (): void => this.#send({ type: 'leave' });
    if (!isRacing(this.#view)) return void leave();
    const { giveUp: text, keepPlaying: no, leave: yes } = this.#messages;
    this.#question.ask(this.#leave, { text, no, yes }, leave, () =>
      reveal(this.#owner, this.#game),
    );
  }
}

function statusText(view: RaceView | undefined, seconds: number, messages: ExtrasMessages): string {
  if (!view) return messages.raceHelp;
  const { sight, isOffline, unanswered } = view.status;
  if (isOffline) return unanswered.length ? messages.raceUnsent : messages.reconnecting;
  if (view.stage === 'countdown') return say(messages, 'raceCountdown', { seconds });
  if (!view.setup) return messages.raceLoading;
  if (!sight) return view.stage === 'racing' ? messages.raceRunning : messages.raceHelp;
  if (sight.racers[sight.seat]?.isTooFast) return messages.raceTooFast;
  const winner = sight.racers[sight.winner ?? -1];
  if (winner) return say(messages, 'raceWinner', { name: isolated(winner.name) });
  if (sight.phase === 'lobby')
    return sight.racers.length < 2 ? messages.raceAlone : messages.raceReady;
  const hasFinisher = sight.racers.some(
    ({ finishedMs, isTooFast }) => finishedMs !== null && !isTooFast,
  );
  if (hasFinisher && sight.matches.length === sight.pairCount) return messages.raceCatchingUp;
  if (sight.phase !== 'over') return messages.raceRunning;
  const haveAllFinished = sight.racers.every(({ pairs }) => pairs === sight.pairCount);
  return haveAllFinished ? messages.raceNoWinner : messages.raceTimeUp;
}
