import { activities } from '../../activities/catalog.js';
import { fingerprintOf } from '../../common/fingerprint.js';
import { notAmong, notInRange } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { checkSeed } from '../../common/random.js';
import {
  ACTIVITIES,
  type ActivityName,
  checkDeck,
  type Deck,
  DIRECTIONS,
  type Direction,
  pairIdsOf,
  ROUND_SIZES,
  VARIANTS,
} from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { checkFlag, checkKeyword, readInteger, readKeyword } from '../../dom/attributes.js';
import { seedFor } from '../../dom/seeds.js';
import type { Keyed } from '../../dom/settings.js';
import type { NamedPlan } from '../core/saved-lesson.js';

/** The key holds the deck's id and the attributes that decide a try. An edit to the deck keeps it. */
export interface LessonSettings extends Keyed {
  /** All are absent while there is no deck yet. */
  readonly deck?: Deck;
  readonly plan?: NamedPlan;
  /** Changes with any edit that the plan feels. */
  readonly edition?: string;
}

function readActivities(lesson: Element): ActivityName[] | null {
  const text = readKeyword(lesson, 'activities');
  if (text === null) return null;
  const names = text.split(/[\s,]+/).filter(Boolean);
  const known = names.flatMap((name) => ACTIVITIES.find((each) => each === name) ?? []);
  if (names.length && new Set(known).size === names.length) return known;
  throw notAmong('activities', text, ACTIVITIES);
}

/** An attribute wins over the deck's own setting. Throws an error that names the first bad one. */
export function readSettings(
  lesson: Element & { seed: number | string | null },
  data: unknown,
): LessonSettings {
  const deck = data === undefined ? undefined : checkDeck(data);
  const { least, usual, most } = ROUND_SIZES;
  const [ownSize, ownVariant] = [readInteger(lesson, 'round-size'), readKeyword(lesson, 'variant')];
  const roundSize = ownSize ?? deck?.roundSize ?? usual;
  if (!isInRange(roundSize, least, most)) throw notInRange('round-size', roundSize, least, most);
  checkFlag(lesson, 'speak');
  const seed = checkSeed(seedFor(lesson.seed));
  checkKeyword(lesson, 'variant', VARIANTS);
  checkKeyword(lesson, 'direction', DIRECTIONS);
  const ownActivities = readActivities(lesson);
  const ownDirection = readKeyword(lesson, 'direction') as Direction | null;
  if (!deck) return { key: '' };
  const variant = ownVariant ?? deck.variant ?? 'classic';
  const names = ownActivities ?? deck.activities ?? ['match'];
  const direction = ownDirection ?? deck.direction ?? 'forward';
  const path = ownActivities || ownDirection ? [ownActivities, ownDirection] : [];
  const deckId = idOf(deck);
  return {
    key: JSON.stringify([deckId, lesson.seed, ownVariant, ownSize, ...path]),
    edition: JSON.stringify([fingerprintOf(deck.pairs), variant, roundSize, names, direction]),
    deck,
    plan: {
      pairs: deck.pairs,
      direction,
      variant,
      roundSize,
      activities: names.map((name) => activities[name]),
      catalog: activities,
      seed,
      deckId,
      pairIds: pairIdsOf(deck.pairs),
    },
  };
}
