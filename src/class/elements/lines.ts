// The class as the projector's standings have it.
import { formatTime } from '../../common/stopwatch.js';
import { say } from '../../dom/messages.js';
import type { Line } from '../../results/views/standings.js';
import { type PupilRow, placedIn, type TeacherSight } from '../core/sights.js';
import type { ClassMessages } from './messages.js';
import { shownName } from './wording.js';

/** Nothing in it tells how the pupil is doing. */
export function nameLineOf(
  pupil: PupilRow,
  { settings }: TeacherSight,
  messages: ClassMessages,
): Line {
  const name = shownName(pupil, settings, messages);
  const note = pupil.isAway && pupil.finishedMs === null ? messages.away : '';
  return { id: pupil.id, name, note, removal: `${messages.remove}: ${name}` };
}

/** A score is shown once it is settled. Before that, the bar shows how far each leader has come. */
export function rankedLinesOf(sight: TeacherSight, messages: ClassMessages): Line[] {
  const rows = placedIn(sight);
  // Hiding the figures of the only team with no place would hide nothing, and read as zero.
  const showsAll = sight.teams > 0 && rows.filter(({ place }) => !place).length === 1;
  return rows.map((row) => {
    const { id, place, score = 0, headway, finishedMs } = row;
    const line =
      'members' in row
        ? { id: -id, team: id, name: say(messages, 'team', { number: id }) }
        : nameLineOf(row, sight, messages);
    const isFinished = finishedMs !== null;
    const isOver = sight.phase === 'over';
    const isUnearned =
      isOver && !(place ? score : rows[0]?.score) && !sight.settings.showsAllPlaces;
    if (!(place || showsAll) || isUnearned) return { ...line, score: isFinished ? '✓' : '' };
    const figures = [
      (isFinished || isOver) && say(messages, 'percent', { score }),
      isFinished && formatTime(finishedMs),
    ];
    return {
      ...line,
      place,
      isFinished,
      share: isOver ? score : headway,
      score: figures.filter(Boolean).join(' · '),
    };
  });
}
