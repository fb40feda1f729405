import type { Cell } from '../../common/grid.js';
import { request } from '../../dom/events.js';
import { setAttribute } from '../../dom/nodes.js';

type Pressable = HTMLElement & Cell & { readonly disabled: boolean; readonly matched: boolean };

/** A browser sends its own click well within this time of a release. */
const CLICK_ECHO_MS = 500;
let lastReleaseAt = -CLICK_ECHO_MS;

/** The pointer that is holding each tile. */
const holders = new WeakMap<Pressable, number>();

/**
 * Makes a tile, or all the tiles in a grid, pressable by mouse, touch, keyboard and assistive
 * technology. It follows pointers, not clicks, because browsers send no click for touches that overlap.
 */
export function listenForPresses(element: HTMLElement): void {
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (tile: Pressable, event: HTMLElementEventMap[Type]) => void,
  ): void =>
    element.addEventListener(
      type,
      (event) => {
        const tile = event.target as Pressable;
        if (tile.localName === 'match-tile') handle(tile, event);
      },
      // Captured, so that a script's event counts even if it doesn't bubble.
      true,
    );
  listen('pointerdown', hold);
  // A context menu takes the mouse away with no release but the last of these.
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    listen(type, release);
  listen('click', (tile, { detail, timeStamp }) => {
    const isEcho = detail > 0 && timeStamp - lastReleaseAt < CLICK_ECHO_MS;
    if (!isEcho) pick(tile);
  });
  listen('keydown', (tile, event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) pick(tile);
  });
}

const isEnabled = ({ disabled, matched }: Pressable): boolean => !disabled && !matched;

function report(tile: Pressable, type: string): void {
  request(tile, type, { row: tile.row, column: tile.column });
}

function pick(tile: Pressable): void {
  if (isEnabled(tile)) report(tile, 'match-pick');
}

function hold(tile: Pressable, { button, pointerId, isTrusted }: PointerEvent): void {
  if (button || !isEnabled(tile)) return;
  holders.set(tile, pointerId);
  // Capture brings us a release that happens elsewhere. Only a real pointer can be captured.
  if (isTrusted) tile.setPointerCapture(pointerId);
  setAttribute(tile, 'pressed', true);
  report(tile, 'match-press');
}

function release(tile: Pressable, event: PointerEvent): void {
  lastReleaseAt = event.timeStamp;
  if (event.pointerId !== holders.get(tile)) return;
  holders.delete(tile);
  const isPick = event.type === 'pointerup' && isOver(tile, event);
  setAttribute(tile, 'pressed', false);
  report(tile, 'match-release');
  if (isPick) pick(tile);
}

function isOver(element: Element, { clientX, clientY, isTrusted }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return !isTrusted || (clientX >= left && clientX <= right && clientY >= top && clientY <= bottom);
}
