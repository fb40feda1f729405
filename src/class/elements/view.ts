import type { Deck } from '../../deck/deck.js';
import type { PupilPlay } from '../core/pupil-play.js';
import type { KeptGame } from '../core/report.js';
import type { ClassSight } from '../core/sights.js';
import type { ClassMessages } from './messages.js';

/** What a screen inside a room is drawn from. */
export interface RoomView<Sight extends ClassSight = ClassSight> {
  readonly sight: Sight;
  readonly messages: ClassMessages;
  /** Absent for colours, and until it has arrived. */
  readonly deck: Deck | undefined;
  readonly joinUrl: string;
  /** The teacher's: this room's games that are over, the latest first. */
  readonly games: readonly KeptGame[];
  /** A pupil has steps that the server has yet to answer. */
  readonly hasUnsent: boolean;
  /** A pupil's, while the class is racing. */
  readonly play: PupilPlay | null;
  readonly showsRound: boolean;
  /** Gives the time since the start. Absent while the element is off its page. */
  readonly readClock: (() => number) | undefined;
}
