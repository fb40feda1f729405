import { formatTime } from '../../common/stopwatch.js';
import { numeral, outOf, say } from '../../dom/messages.js';
import { create, showText } from '../../dom/nodes.js';
import { ranked } from '../../race/places.js';
import { OUTCOMES, type Outcome, scoreOf } from '../../results/score.js';
import { ClassListBox } from '../../results/views/class-list-box.js';
import { type Content, drawGrid, drawMissed, table } from '../../results/views/tables.js';
import type { PupilRow, TeacherSight } from '../core/sights.js';
import { button } from './controls.js';
import type { RoomView } from './view.js';
import { placeText, shownName } from './wording.js';

export interface ReportActions {
  downloadReport(): void;
  makeDeck(): void;
}

/** Each pupil's result, and the pairs that the class missed most. It hides what the projector hides. */
export class ReportSheet {
  readonly #download: HTMLButtonElement;
  readonly #makeDeck: HTMLButtonElement;
  readonly #print = button(() => print());
  readonly #classList = new ClassListBox();
  readonly #tables = create(
    'div',
    { class: 'tables', tabindex: 0, role: 'group' },
    this.#classList.element,
  );
  readonly element = create('div', { class: 'report', part: 'report' });
  #shown: readonly unknown[] = [];

  constructor(actions: ReportActions) {
    this.#download = button(() => actions.downloadReport());
    this.#makeDeck = button(() => actions.makeDeck());
    const buttons = create(
      'div',
      { class: 'buttons' },
      this.#download,
      this.#print,
      this.#makeDeck,
    );
    this.element.append(buttons, this.#tables);
  }

  render(view: RoomView<TeacherSight>): void {
    const { sight, deck, messages } = view;
    const { hidesNames, hidesRanks } = sight.settings;
    const shown = [sight.pupils, sight.tally, sight.phase, hidesNames, hidesRanks, deck, messages];
    if (shown.every((value, index) => value === this.#shown[index])) return;
    this.#shown = shown;
    const pairs = deck?.pairs ?? [];
    const missed = drawMissed(sight.tally, pairs, messages);
    const rows = sight.pupils.map((pupil, at) => ({
      label: shownName(pupil, sight, messages),
      outcomes: outcomesOf(sight, at),
    }));
    const hasGrid = deck && sight.outcomes && !hidesRanks;
    showText(this.#download, sight.hasDeck && !deck ? '' : messages.download);
    showText(this.#makeDeck, missed.length ? messages.makeDeck : '');
    showText(this.#print, messages.print);
    this.#tables.setAttribute('aria-label', messages.report);
    this.#classList.render(
      sight.pupils.map(({ name }) => name),
      messages,
    );
    this.#classList.element.hidden = hidesNames;
    // The class list stays where it is, since the teacher may be typing in it.
    while (this.#classList.element.previousSibling)
      this.#classList.element.previousSibling.remove();
    this.#tables.prepend(
      ...missed,
      pupilTable(view),
      ...(hasGrid ? [drawGrid(rows, pairs, messages)] : []),
    );
  }
}

const outcomesOf = ({ outcomes }: TeacherSight, at: number): Outcome[] =>
  [...(outcomes?.[at] ?? '')].map((digit) => OUTCOMES[Number(digit)] ?? 'unasked');

function pupilTable({ sight, messages }: RoomView<TeacherSight>): HTMLElement {
  const scored = <Value>(value: Value): Value[] => (sight.outcomes ? [value] : []);
  const scoreText = ({ id }: PupilRow): string => {
    const outcomes = outcomesOf(
      sight,
      sight.pupils.findIndex((pupil) => pupil.id === id),
    );
    return say(messages, 'percent', { score: scoreOf({ outcomes }) });
  };
  const headings = [
    messages.pupil,
    messages.pairs,
    messages.misses,
    messages.time,
    ...scored(messages.scoreHeading),
  ];
  const cellsOf = (pupil: PupilRow): Content[] => [
    create('bdi', {}, shownName(pupil, sight, messages)),
    outOf(messages, pupil.pairs, sight.pairCount),
    numeral(messages, pupil.misses),
    pupil.finishedMs === null ? '–' : formatTime(pupil.finishedMs),
    ...scored(scoreText(pupil)),
  ];
  if (sight.settings.hidesRanks) return table(headings, sight.pupils.map(cellsOf));
  const rows = ranked(sight.pupils).map((pupil) => [placeText(pupil, messages), ...cellsOf(pupil)]);
  return table([messages.place, ...headings], rows);
}
