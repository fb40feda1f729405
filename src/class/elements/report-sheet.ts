import { formatTime } from '../../common/stopwatch.js';
import type { Deck } from '../../deck/deck.js';
import { button, Menu } from '../../dom/card-controls.js';
import { numeral, outOf, say } from '../../dom/messages.js';
import { create, showText } from '../../dom/nodes.js';
import { hasPlayed, ranked } from '../../race/places.js';
import { outcomesIn } from '../../results/score.js';
import { ClassListBox } from '../../results/views/class-list-box.js';
import { type Content, drawGrid, drawMissed, table } from '../../results/views/tables.js';
import type { RoomSettings } from '../core/classroom.js';
import type { KeptGame } from '../core/report.js';
import type { PupilRow } from '../core/sights.js';
import type { ClassMessages } from './messages.js';
import { shownName, titleAndTime } from './wording.js';

export interface ReportActions {
  downloadReport(game: KeptGame): void;
  makeDeck(game: KeptGame, deck: Deck): void;
}

export interface ReportView {
  /** The latest first, which is shown unless another is picked. */
  readonly games: readonly KeptGame[];
  /** With their pictures, while their room is open. */
  readonly deck: Deck | undefined;
  readonly settings: Partial<RoomSettings>;
  readonly messages: ClassMessages;
}

/** Each pupil's result, and the pairs that the class missed most. It hides what the projector hides. */
export class ReportSheet {
  readonly #download = button(() => this.#game && this.#actions.downloadReport(this.#game));
  readonly #makeDeck = button(
    () => this.#game && this.#actions.makeDeck(this.#game, this.#deckOf(this.#game)),
  );
  readonly #print = button(() => print());
  readonly #games = new Menu((heat) => {
    this.#picked = Number(heat);
    if (this.#view) this.render(this.#view);
  });
  readonly #classList = new ClassListBox();
  readonly #tables = create(
    'div',
    { class: 'tables', tabindex: 0, role: 'group' },
    this.#classList.element,
  );
  readonly element = create(
    'div',
    { class: 'report', part: 'report' },
    create(
      'div',
      { class: 'buttons' },
      this.#download,
      this.#print,
      this.#makeDeck,
      this.#games.element,
    ),
    this.#tables,
  );
  readonly #actions: ReportActions;
  #view: ReportView | undefined;
  #picked: number | undefined;
  #game: KeptGame | undefined;
  #shown: readonly unknown[] = [];

  constructor(actions: ReportActions) {
    this.#actions = actions;
  }

  render(view: ReportView): void {
    const { games, deck, settings, messages } = view;
    if (games[0]?.heat !== this.#view?.games[0]?.heat) this.#picked = undefined;
    const game = games.find(({ heat }) => heat === this.#picked) ?? games[0];
    [this.#view, this.#game] = [view, game];
    if (!game) return;
    const nameOf = ({ heat, playedAt }: KeptGame): [string, string] => [
      `${heat}`,
      titleAndTime(say(messages, 'gameNumber', { number: heat }), playedAt, messages),
    ];
    this.#games.element.hidden = games.length < 2;
    this.#games.render(messages.reports, games.map(nameOf), `${game.heat}`);
    const shown = [
      game.pupils,
      game.tally,
      settings.hidesNames,
      settings.hidesRanks,
      deck,
      messages,
    ];
    if (shown.every((value, index) => value === this.#shown[index])) return;
    this.#shown = shown;
    const { pairs } = this.#deckOf(game);
    const missed = drawMissed(game.tally, pairs, messages);
    const rows = game.pupils.map((pupil) => ({
      label: shownName(pupil, settings, messages),
      outcomes: outcomesIn(pupil.outcomes),
    }));
    showText(this.#download, messages.download);
    showText(this.#makeDeck, missed.length ? messages.makeDeck : '');
    showText(this.#print, messages.print);
    this.#tables.setAttribute('aria-label', messages.report);
    this.#classList.render(
      game.pupils.map(({ name }) => name),
      messages,
    );
    this.#classList.element.hidden = Boolean(settings.hidesNames);
    // The class list stays where it is, since the teacher may be typing in it.
    while (this.#classList.element.previousSibling)
      this.#classList.element.previousSibling.remove();
    this.#tables.prepend(
      ...missed,
      pupilTable(game, view),
      ...(pairs.length && !settings.hidesRanks ? [drawGrid(rows, pairs, messages)] : []),
    );
  }

  #deckOf({ title, pairs }: KeptGame): Deck {
    return this.#view?.deck ?? { version: 1, title, pairs };
  }
}

function pupilTable(
  { pupils, pairCount }: KeptGame,
  { settings, messages }: ReportView,
): HTMLElement {
  const inTeams = <Value>(value: Value): Value[] =>
    pupils.some(({ team }) => team) ? [value] : [];
  const { pupil, scoreHeading, pairs, misses, time, teamHeading } = messages;
  const headings = [pupil, ...inTeams(teamHeading), scoreHeading, pairs, misses, time];
  const cellsOf = (row: PupilRow): Content[] => [
    create('bdi', {}, shownName(row, settings, messages)),
    ...inTeams(numeral(messages, row.team ?? 0)),
    say(messages, 'percent', { score: row.score }),
    outOf(messages, row.pairs, pairCount),
    numeral(messages, row.misses),
    row.finishedMs === null ? '–' : formatTime(row.finishedMs),
  ];
  if (settings.hidesRanks) return table(headings, pupils.map(cellsOf));
  const rows = ranked(pupils).map((row) => [
    hasPlayed(row) ? numeral(messages, row.place) : '–',
    ...cellsOf(row),
  ]);
  return table([messages.place, ...headings], rows);
}
