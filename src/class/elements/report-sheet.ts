import { drawSide } from '../../activities/side-view.js';
import { formatTime } from '../../common/stopwatch.js';
import type { Pair } from '../../deck/pairs.js';
import { numeral, outOf } from '../../dom/messages.js';
import { create, showText } from '../../dom/nodes.js';
import { ranked } from '../../race/places.js';
import { missedPairs } from '../core/report.js';
import type { PupilRow, TeacherSight } from '../core/sights.js';
import { button } from './controls.js';
import type { RoomView } from './view.js';
import { placeText, shownName } from './wording.js';

export interface ReportActions {
  downloadReport(): void;
  makeDeck(): void;
}

type Content = Node | string;

/** Each pupil's result, and the pairs that the class missed most. It hides what the projector hides. */
export class ReportSheet {
  readonly #download: HTMLButtonElement;
  readonly #makeDeck: HTMLButtonElement;
  readonly #tables = create('div', { class: 'tables', tabindex: 0, role: 'group' });
  readonly element = create('div', { class: 'report', part: 'report' });
  #shown: readonly unknown[] = [];

  constructor(actions: ReportActions) {
    this.#download = button(() => actions.downloadReport());
    this.#makeDeck = button(() => actions.makeDeck());
    const buttons = create('div', { class: 'buttons' }, this.#download, this.#makeDeck);
    this.element.append(buttons, this.#tables);
  }

  render(view: RoomView<TeacherSight>): void {
    const { sight, deck, messages } = view;
    const { hidesNames, hidesRanks } = sight.settings;
    const shown = [sight.pupils, sight.tally, hidesNames, hidesRanks, deck, messages];
    if (shown.every((value, index) => value === this.#shown[index])) return;
    this.#shown = shown;
    const missed = missedPairs(sight.tally, deck?.pairs ?? []).map(
      ({ pair, misses, confusedWith }) => [
        drawPair(pair),
        numeral(messages, misses),
        create(
          'div',
          {},
          ...confusedWith.map(({ pair, count }) =>
            drawPair(pair, `\u00a0(${numeral(messages, count)})`),
          ),
        ),
      ],
    );
    const headings = [messages.pair, messages.misses, messages.confusedWith];
    showText(this.#download, sight.hasDeck && !deck ? '' : messages.download);
    showText(this.#makeDeck, missed.length ? messages.makeDeck : '');
    this.#tables.setAttribute('aria-label', messages.report);
    this.#tables.replaceChildren(
      ...(missed.length ? [table(headings, missed)] : []),
      pupilTable(view),
    );
  }
}

function pupilTable({ sight, messages }: RoomView<TeacherSight>): HTMLElement {
  const headings = [messages.pupil, messages.pairs, messages.misses, messages.time];
  const cellsOf = (pupil: PupilRow): Content[] => [
    create('bdi', {}, shownName(pupil, sight, messages)),
    outOf(messages, pupil.pairs, sight.pairCount),
    numeral(messages, pupil.misses),
    pupil.finishedMs === null ? '–' : formatTime(pupil.finishedMs),
  ];
  if (sight.settings.hidesRanks) return table(headings, sight.pupils.map(cellsOf));
  const rows = ranked(sight.pupils).map((pupil) => [placeText(pupil, messages), ...cellsOf(pupil)]);
  return table([messages.place, ...headings], rows);
}

function drawPair([first, second]: Pair, ending = ''): Node {
  const [one, other] = [first, second].map((side) => create('bdi', {}, drawSide(side)));
  return create('div', {}, one as Node, ' – ', other as Node, ending);
}

function table(headings: readonly string[], rows: readonly (readonly Content[])[]): HTMLElement {
  const row = (tag: 'th' | 'td', cells: readonly Content[]): Node =>
    create('tr', {}, ...cells.map((cell) => create(tag, {}, cell)));
  const body = create('tbody', {}, ...rows.map((cells) => row('td', cells)));
  return create('table', {}, create('thead', {}, row('th', headings)), body);
}
