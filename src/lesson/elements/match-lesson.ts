import type { Actor } from 'xstate';
import type { ActivityStep, Question } from '../../activities/activity.js';
import type { Inspect } from '../../common/inspection.js';
import { Session } from '../../common/session.js';
import { textOf } from '../../common/text.js';
import type { ActivityName, Deck } from '../../deck/deck.js';
import { readFlag, readInteger, readKeyword, readText } from '../../dom/attributes.js';
import { Autosave, type Overwrite, type Place } from '../../dom/autosave.js';
import { EventQueue, plainCopy } from '../../dom/events.js';
import { isTyping } from '../../dom/fields.js';
import { offerToInspector } from '../../dom/inspectable.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage } from '../../dom/languages.js';
import { setAttribute, setLimit } from '../../dom/nodes.js';
import { pageClock } from '../../dom/page-clock.js';
import { PageLifetime } from '../../dom/page-lifetime.js';
import { Problems } from '../../dom/problems.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed, seedFor } from '../../dom/seeds.js';
import { type Applied, type Effect, Settings } from '../../dom/settings.js';
import { adoptStyles } from '../../dom/styles.js';
import type { MatchGame } from '../../match/elements/match-game.js';
import type { MatchMessages } from '../../match/elements/messages.js';
import { MARK_BITS } from '../../results/code.js';
import { tidyName } from '../../results/names.js';
import { scoreOf } from '../../results/score.js';
import { lessonGame, lessonIn, type View } from '../core/game.js';
import { codeIn } from '../core/hand-in.js';
import type {
  LessonEvent,
  LessonMachine,
  LessonState,
  OwnEvent,
  PlayEvent,
} from '../core/lesson-machine.js';
import {
  beginLesson,
  isShowing,
  type Progress,
  questionIn,
  startedAgain,
} from '../core/progress.js';
import { type LessonResult, resultOf } from '../core/result.js';
import { type LessonSave, loadSave, saveOf } from '../core/save.js';
import type { NamedPlan } from '../core/saved-lesson.js';
import { DeckSource } from './deck-source.js';
import { inspectorAids } from './inspector-aids.js';
import { LessonScreen } from './lesson-screen.js';
import { englishMessages, type LessonMessages } from './messages.js';
import { type LessonSettings, readSettings } from './settings.js';
import { Stage } from './stage.js';
import { loadPlace, placeOfFirstExport } from './stored-place.js';
import { StoredSchedule } from './stored-schedule.js';
import { lessonStyles } from './styles.js';

/**
 * A deck whose pairs go through activities, a few at a time, and are then graded.
 *
 * @tag match-lesson
 * @fires lesson-state-change - `{ state, previous }`
 * @fires lesson-answer - `{ pair, activity, verdict }`
 * @fires lesson-progress - `{ pairsLeft }`
 * @fires lesson-complete - `{ score, elapsedMs, pairs }`
 * @fires lesson-hand-in - `{ code }`
 * @fires lesson-error - `{ code, message }`
 * @csspart card - The whole lesson.
 * @csspart title - The deck's title.
 * @csspart progress - The bar of pairs learnt.
 * @csspart streak - The run of right answers.
 * @csspart game - The matching game.
 * @csspart flashcard - A pair that is being met.
 * @csspart prompt - The side that a question shows.
 * @csspart option - Each option to choose from.
 * @csspart field - Where an answer is typed.
 * @csspart feedback - What is said about an answer.
 * @csspart status - The heading before, between and after the rounds.
 * @csspart button - Each of the lesson's own buttons.
 * @csspart start-over - Those among them that start again.
 * @csspart score - The score.
 * @csspart closing - The deck's closing message.
 * @csspart link - Its link.
 * @csspart missed - The list of pairs to practise.
 * @csspart review - The offer of a review.
 * @csspart hand-in - Where a result is handed in.
 * @csspart code - Its code.
 * @csspart qr - The same as a QR code.
 * @csspart credits - The deck's credits.
 * @csspart error - The message about a problem.
 * @cssprop --match-second-paper - The colour of each pair's second side.
 */
export class MatchLesson extends SafeHTMLElement {
  static observedAttributes = [
    'src',
    'activities',
    'direction',
    'round-size',
    'variant',
    'seed',
    'speak',
    'storage-key',
  ];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #stage: Stage = new Stage({
    measure: () => this.#screen.measure(),
    onStep: (move, roundMs) => this.#send({ type: 'play', move, roundMs }),
  });
  readonly #screen: LessonScreen = new LessonScreen(this.#root, this.#stage, {
    next: () => this.next(),
    practise: () => this.practise(),
    startOver: () => this.restart(),
    review: () => this.review(),
    leaveReview: () => this.#send({ type: 'leaveReview' }),
    handIn: (name, ownsEarlier) => this.#handIn(name, ownsEarlier),
    forgetPupil: () => this.#forgetPupil(),
  });
  readonly #session = new Session(
    lessonGame((progress) => this.#stage.fit(progress)),
    pageClock,
    {
      isPlayable: (): boolean => this.#playable !== undefined,
      onOutsideEvent: () => this.#update('any'),
    },
  );
  readonly #events = new EventQueue(this, 'lesson');
  readonly #problems = new Problems<'badSetting' | 'unsaved' | 'unscheduled'>(this.#events);
  readonly #schedule = new StoredSchedule(this.#problems);
  readonly #autosave = new Autosave<Progress, Applied<LessonSettings> & Place>(this.#problems, {
    load: loadPlace,
    save: () => this.#save(),
  });
  readonly #source = new DeckSource(this, () => this.#settings.changed());
  readonly #settings: Settings<LessonSettings> = new Settings(this, this.#problems, {
    read: () => readSettings(this, this.#source.read()),
    apply: (settings) => this.#applySettings(settings),
  });
  readonly #lifetime = new PageLifetime(this, () => this.#stage.hush());
  /** The last good settings that had a deck, unless the deck has gone since. */
  #applied: LessonSettings | undefined;
  #ownMessages: Partial<LessonMessages & MatchMessages> | null | undefined;
  #messages = englishMessages;

  constructor() {
    super();
    keepKeys(this, isTyping);
    offerToInspector(this, this.#session, inspectorAids, () => this.#render());
  }

  /** It wins over `src` and the children. Reading it gives a copy of the deck in use, from any of them. */
  get deck(): Deck | null {
    this.#settings.current();
    return plainCopy(this.#deck ?? null);
  }
  set deck(value: Partial<Deck> | null | undefined) {
    this.#source.given = value;
    this.#settings.changed();
  }

  /** The address of a deck's JSON. */
  get src(): string | null {
    return readText(this, 'src');
  }
  set src(value: string | null | undefined) {
    setAttribute(this, 'src', value);
  }

  /** Names with spaces between them, in the order that a pair goes through them. */
  get activities(): string {
    const names = this.#settings.current()?.plan?.activities.map(({ name }) => name);
    return readKeyword(this, 'activities') ?? names?.join(' ') ?? 'match';
  }
  set activities(value: string | readonly string[] | null | undefined) {
    setAttribute(this, 'activities', typeof value === 'object' ? value?.join?.(' ') : value);
  }

  /** `forward`, `backward` or `both`. */
  get direction(): string {
    return readKeyword(this, 'direction') ?? this.#settings.current()?.plan?.direction ?? 'forward';
  }
  set direction(value: string | null | undefined) {
    setAttribute(this, 'direction', value);
  }

  /** The most pairs in a round, from 2 to 18. A round is smaller where that many wouldn't fit. */
  get roundSize(): number {
    return Number(
      readInteger(this, 'round-size') ?? this.#settings.current()?.plan?.roundSize ?? 6,
    );
  }
  set roundSize(value: number | string | null | undefined) {
    setLimit(this, 'round-size', value);
  }

  /** `classic`, `memory` or `connect`. */
  get variant(): string {
    return readKeyword(this, 'variant') ?? this.#settings.current()?.plan?.variant ?? 'classic';
  }
  set variant(value: string | null | undefined) {
    setAttribute(this, 'variant', value);
  }

  /** Decides the order of the pairs and each round's board. With none, the lesson draws one. */
  get seed(): number | string | null {
    return readKeyword(this, 'seed') === 'daily' ? 'daily' : readInteger(this, 'seed');
  }
  set seed(value: number | string | null | undefined) {
    setAttribute(this, 'seed', value);
  }

  /** Reads each picked text aloud, where the device has a voice for its language. */
  get speak(): boolean {
    return readFlag(this, 'speak');
  }
  set speak(value: boolean | null | undefined) {
    setAttribute(this, 'speak', value);
  }

  /** The name under which the lesson keeps the pupil's place in `localStorage`. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }

  /** Replaces any of the texts, or of the game's. */
  get messages(): LessonMessages {
    this.#settings.current();
    return this.#messages;
  }
  set messages(value: Partial<LessonMessages & MatchMessages> | null | undefined) {
    this.#ownMessages = value;
    this.#settings.changed();
  }

  /** An XState inspection function or observer, for the lesson's own chart. */
  get inspect(): Inspect | null {
    return this.#session.inspect;
  }
  set inspect(value: Inspect | null | undefined) {
    this.#session.inspect = value;
  }

  /** The lesson's live XState actor. Its game has another. */
  get actor(): Actor<LessonMachine> | null {
    this.#settings.current();
    return this.#session.actor ?? null;
  }

  get state(): LessonState {
    return this.#view?.state ?? 'idle';
  }

  /** The one being played, or `null`. */
  get activity(): ActivityName | null {
    const view = this.#view;
    return (view?.state === 'playing' && view.round?.activity.name) || null;
  }

  /** The one that waits for `answer()`, or `null`. */
  get question(): Question | null {
    return plainCopy(this.#view ? questionIn(this.#view) : null);
  }

  /** The `<match-game>` that matching rounds are played in. */
  get game(): MatchGame {
    this.#settings.current();
    return this.#stage.views.match.element;
  }

  /** The time played for the grade, in whole milliseconds. */
  get elapsedMs(): number {
    const view = this.#lesson;
    const isCounting = view?.state === 'playing' && !view.isGraded;
    return (view?.elapsedMs ?? 0) + (isCounting ? this.#roundMs(view) : 0);
  }

  /** What `lesson-complete` reported, or `null` until then. */
  get result(): LessonResult | null {
    return this.#lesson ? resultOf(this.#lesson) : null;
  }

  /** The highest score so far, which outlasts starting again, or `null` before the first. */
  get bestScore(): number | null {
    return this.#lesson?.best ? scoreOf(this.#lesson.best) : null;
  }

  /** How many pairs are due for review today. It needs a `storage-key`. */
  get due(): number {
    return this.#view ? this.#schedule.due.length : 0;
  }

  /** From `idle` or `done`, asks the pairs that are due and then returns. The result stays. */
  review(): boolean {
    return (
      Boolean(this.#playable) &&
      this.#send({ type: 'review', due: this.#schedule.due, seed: randomSeed() })
    );
  }

  /** The code for this pupil's best result so far, or `null` before there is one. */
  handIn(name: string): string | null {
    return this.#handIn(name, true);
  }

  /** What `handIn()` last gave, or `null` if there is none or a better try has come since. */
  get code(): string | null {
    return this.#lesson ? codeIn(this.#lesson) : null;
  }

  /** From `idle` or `between`, starts a round. In one, goes on from a card or from feedback. */
  next(): boolean {
    const view = this.#playable;
    return view && isShowing(view) ? this.#play({ type: 'next' }) : this.#send({ type: 'next' });
  }

  /** Answers the question with a text in `type`, an option's index in `choose`, or `null` for "I don't know". */
  answer(value: string | number | null): boolean {
    return this.#play({ type: 'answer', value });
  }

  /** From `done`, plays the missed pairs again. The score stays. */
  practise(): boolean {
    if (!this.#playable || !this.#session.send({ type: 'practise' })) return false;
    return this.next();
  }

  /** Back to `idle`, for a new score. */
  restart(): boolean {
    const lesson = this.#playable && this.#lesson;
    if (!lesson) return false;
    return this.#open(startedAgain(lesson, { ...lesson.plan, seed: seedFor(this.seed) as number }));
  }

  /** The pupil's place as plain JSON, without the deck, or `null` while there is no deck. */
  save(): LessonSave | null {
    this.#settings.current();
    return this.#save();
  }

  /** Takes up a save of this deck. Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    const lesson = this.#playable && this.#lesson;
    return lesson ? this.#open(loadSave(data, lesson.plan as NamedPlan)) : false;
  }

  connectedCallback(): void {
    adoptStyles(this.#root, ...lessonStyles);
    const signal = this.#lifetime.connect();
    const page = this.ownerDocument.defaultView;
    const retry = (): void => {
      this.#source.retry();
      this.#settings.changed();
    };
    const refit = (): unknown => this.state === 'playing' && this.#screen.refit();
    this.#settings.watch(signal);
    this.#autosave.watch(this.ownerDocument, signal, this.#settings.changed);
    // A tab that is left open may wake on another day.
    this.ownerDocument.addEventListener('visibilitychange', () => this.#render(), { signal });
    page?.addEventListener('online', retry, { signal });
    page?.addEventListener('resize', refit, { signal });
    page?.visualViewport?.addEventListener('resize', refit, { signal });
    upgradeProperties(this);
  }

  disconnectedCallback(): void {
    this.#lifetime.disconnect();
  }

  attributeChangedCallback(): void {
    this.#settings.changed();
  }

  get #deck(): Deck | undefined {
    return this.#applied?.deck;
  }

  /** The present view, with waiting settings applied. */
  get #view(): View | undefined {
    this.#settings.current();
    return this.#deck && this.#session.view;
  }

  /** The lesson itself, even while a review is in view. */
  get #lesson(): View | undefined {
    const view = this.#view;
    return view && lessonIn(view);
  }

  /** The view, unless it is waiting behind the message about a bad setting. */
  get #playable(): View | undefined {
    return this.#settings.flush() ? this.#view : undefined;
  }

  /** A round that has yet to be drawn has no view to ask. */
  #roundMs({ round }: View): number {
    return Math.max(round?.elapsedMs ?? 0, this.#stage.elapsedMs);
  }

  #play<Move extends ActivityStep>(move: Move): boolean {
    return (
      Boolean(this.#playable) && this.#send({ type: 'play', move, roundMs: this.#stage.elapsedMs })
    );
  }

  #handIn(given: string, ownsEarlier: boolean): string | null {
    const [name, mark] = [tidyName(textOf(given ?? '')), randomSeed() % 2 ** MARK_BITS];
    return this.#send({ type: 'handIn', name, mark, ownsEarlier }) ? this.code : null;
  }

  #forgetPupil(): void {
    const plan = this.#playable && this.#lesson?.plan;
    this.#schedule.clear();
    if (plan) this.#open(beginLesson({ ...plan, seed: seedFor(this.seed) as number }));
  }

  #send(event: LessonEvent | PlayEvent | OwnEvent): boolean {
    if (!this.#playable || !this.#session.send(event)) return false;
    this.#update('any');
    return true;
  }

  /** Follows every change: it draws, saves, and then tells the page. */
  #update(overwrite: Overwrite, isPlayed = overwrite === 'any'): void {
    const { hasFocus } = this.#screen;
    const changes = this.#session.takeChanges();
    this.#events.add(changes.filter(([name]) => name !== 'recall'));
    this.#schedule.record(changes.flatMap(([name, detail]) => (name === 'recall' ? detail : [])));
    this.#stage.show(this.#session.view);
    this.#render(isPlayed, hasFocus);
    this.#autosave.write(overwrite);
    this.#screen.showAlert(this.#problems.text(this.#messages));
    this.#events.fire();
  }

  #render(isPlayed = false, hadFocus?: boolean): void {
    const isBad = this.#problems.has('badSetting');
    this.#screen.render(
      isBad || !this.#deck ? undefined : this.#session.shown,
      {
        deck: this.#deck,
        messages: this.#messages,
        due: /idle|done/.test(this.#session.view?.state ?? '') ? this.#schedule.due.length : 0,
        isLoading: !isBad && !this.#deck,
        isPast: this.#session.past !== undefined,
        isPlayed,
      },
      hadFocus,
    );
  }

  #applySettings(settings: Applied<LessonSettings> | null): Effect {
    const [before, view] = [this.#applied, this.#session.view && lessonIn(this.#session.view)];
    this.#applied = settings ?? before;
    this.#screen.dress(this.#deck);
    this.#messages = applyLanguage(this, 'match-lesson', englishMessages, this.#ownMessages);
    const speak = this.hasAttribute('speak') ? this.speak : this.#deck?.speak;
    this.#stage.configure({ speak, messages: this.#messages, ownMessages: this.#ownMessages });
    if (settings) this.#schedule.open(settings.storageKey, settings.plan);
    if (settings?.plan) {
      const { plan, isNewGame, edition } = settings;
      const stored =
        this.#autosave.open({ ...settings, takesUp: () => true }) ??
        (isNewGame ? placeOfFirstExport(settings) : undefined);
      if (stored || isNewGame || !view) this.#session.start(stored ?? beginLesson(plan));
      else if (edition !== before?.edition)
        this.#session.start(loadSave(saveOf(view.state, view), plan));
    }
    return () => {
      if (!settings?.plan) this.#stage.setRunning(false);
      this.#update('none');
    };
  }

  #open(progress: Progress): boolean {
    this.#session.start(progress);
    this.#update('any', false);
    return true;
  }

  #save(): LessonSave | null {
    const view = this.#deck && this.#session.view && lessonIn(this.#session.view);
    return view ? saveOf(view.state, view) : null;
  }
}
