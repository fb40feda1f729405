export interface PressHandlers {
  isEnabled(): boolean;
  onPress(isDown: boolean): void;
  onPick(): void;
}

/** A browser sends its own click well within this time of a release. */
const CLICK_ECHO_MS = 500;
let lastReleaseAt = -CLICK_ECHO_MS;

/**
 * Makes an element pressable by mouse, touch, keyboard and assistive technology. It follows
 * pointers, not clicks, because browsers send no click for touches that overlap.
 */
export function listenForPresses(element: HTMLElement, handlers: PressHandlers): void {
  let heldBy: number | null = null;

  const release = (event: PointerEvent): void => {
    lastReleaseAt = event.timeStamp;
    if (event.pointerId !== heldBy) return;
    heldBy = null;
    const isPick = event.type === 'pointerup' && isOver(element, event);
    handlers.onPress(false);
    if (isPick) pick();
  };
  const pick = (): void => {
    if (handlers.isEnabled()) handlers.onPick();
  };

  element.addEventListener('pointerdown', (event) => {
    if (event.button || !handlers.isEnabled()) return;
    heldBy = event.pointerId;
    // Capture brings us a release that happens elsewhere. Only a real pointer can be captured.
    if (event.isTrusted) element.setPointerCapture(heldBy);
    handlers.onPress(true);
  });
  element.addEventListener('pointerup', release);
  element.addEventListener('pointercancel', release);
  // A context menu takes the mouse away with no release.
  element.addEventListener('lostpointercapture', release);
  element.addEventListener('click', (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - lastReleaseAt < CLICK_ECHO_MS;
    if (!isEcho) pick();
  });
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) pick();
  });
}

function isOver(element: Element, { clientX, clientY, isTrusted }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return !isTrusted || (clientX >= left && clientX <= right && clientY >= top && clientY <= bottom);
}
