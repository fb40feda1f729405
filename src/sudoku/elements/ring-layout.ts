import { range } from '../../common/numbers.js';

/** From the centre of the ring's cell. All lengths are in CSS pixels. */
type Place = readonly [x: number, y: number];

/** How far the buttons may reach from that centre. */
export type Space = Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;

export interface RingLayout {
  /** The diameter of each button. */
  readonly button: number;
  /** Each button's centre, clockwise. */
  readonly places: readonly Place[];
}

const MOUSE_BUTTON = 24;
const FINGER_BUTTON = 44;
const TIGHT_RADIUS = 40;
/** A radius within a thumb's reach. A corner would need more, so it gets two arcs. */
const WIDEST_ARC = 150;
/** The widest button, in cells, that can stand between their centres. */
const GAP_WIDTH = 0.82;
/** In cells: the nearest that ten places come to a circle while half a cell from every centre. */
const RIGHT_HALF = [
  [0, -1.5],
  [0.82, -1.47],
  [1.5, -0.5],
  [1.5, 0.5],
  [0.82, 1.47],
] as const;

/**
 * Ten places around a cell: a whole ring if there is room, and otherwise arcs on the side that has
 * some. A mouse's buttons keep off the centres of all cells, and a finger's off those of the neighbours.
 */
export function ringLayout(cellSize: number, isFinger: boolean, space: Space): RingLayout {
  const whole = wholeRing(cellSize, isFinger);
  const { button } = whole;
  const half = button / 2;
  const isInSpace = ([x, y]: Place): boolean =>
    half - x <= space.left &&
    x + half <= space.right &&
    half - y <= space.top &&
    y + half <= space.bottom;
  if (whole.places.every(isInSpace)) return whole;

  const fromCentre = (length: number): number => length - cellSize * Math.round(length / cellSize);
  // A mouse's ring opens unasked, so it must leave every cell free for a click.
  const isClear = ([x, y]: Place): boolean =>
    isFinger || Math.hypot(fromCentre(x), fromCentre(y)) > half + 1;
  const arc = (count: number, from: number, to: number): Place[] | undefined => {
    for (let radius = from; radius <= to; radius += 3) {
      const places = placesOnArc(radius, button, isInSpace, isClear);
      const spare = places.length - count;
      if (spare >= 0) return places.slice(Math.floor(spare / 2)).slice(0, count);
    }
  };
  const nearest = isFinger ? pastNeighbours(cellSize, button) : TIGHT_RADIUS;
  const single = arc(10, nearest, WIDEST_ARC);
  if (single) return { button, places: single };
  const inner = arc(4, nearest, WIDEST_ARC) ?? [];
  const outer = inner[0] && arc(6, Math.hypot(...inner[0]) + button + 2, 2 * WIDEST_ARC);
  return outer ? { button, places: [...inner, ...outer] } : whole;
}

function pastNeighbours(cellSize: number, button: number): number {
  return Math.SQRT2 * cellSize + button / 2 + 1;
}

function wholeRing(cellSize: number, isFinger: boolean): RingLayout {
  const circle = (radius: number): Place[] => range(10).map((index) => placeAt(radius, 36 * index));
  if (!isFinger && cellSize > TIGHT_RADIUS + MOUSE_BUTTON / 2 + 4)
    return { button: MOUSE_BUTTON, places: circle(TIGHT_RADIUS) };
  const least = isFinger ? FINGER_BUTTON : MOUSE_BUTTON;
  const gap = GAP_WIDTH * cellSize;
  if (gap < least) {
    // Ten buttons touch at a radius of 1.62 buttons.
    return {
      button: least,
      places: circle(Math.max(1.7 * least, pastNeighbours(cellSize, least))),
    };
  }
  const places = [1, -1].flatMap((side) =>
    RIGHT_HALF.map(([x, y]): Place => [side * x * cellSize, side * y * cellSize]),
  );
  return { button: Math.min(FINGER_BUTTON, gap), places };
}

/** As many buttons as fit on a circle, clockwise from where it comes into the space. */
function placesOnArc(
  radius: number,
  button: number,
  isInSpace: (place: Place) => boolean,
  isClear: (place: Place) => boolean,
): Place[] {
  const circle = range(180).map((index) => placeAt(radius, 2 * index));
  const start = circle.findLastIndex((place) => !isInSpace(place)) + 1;
  const places: Place[] = [];
  for (const place of [...circle.slice(start), ...circle.slice(0, start)]) {
    const isApart = ([x, y]: Place): boolean => Math.hypot(x - place[0], y - place[1]) > button + 1;
    if (isInSpace(place) && isClear(place) && places.every(isApart)) places.push(place);
  }
  return places;
}

/** Clockwise from the top. */
function placeAt(radius: number, degrees: number): Place {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}
