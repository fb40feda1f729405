/** A press that travels less than this many pixels is a click. */
const SLOP = 6;

/** Lets a mouse drag a scrolling box, as a finger already can. `onClick` hears of all other clicks. */
export function dragToPan(
  box: HTMLElement,
  content: HTMLElement,
  onClick: (event: MouseEvent) => void,
): void {
  let grip: { x: number; y: number; left: number; top: number } | undefined;
  let isDragging = false;
  content.addEventListener('pointerdown', ({ pointerType, button, x, y }) => {
    const isMouse = pointerType === 'mouse' && !button;
    grip = isMouse ? { x, y, left: box.scrollLeft, top: box.scrollTop } : undefined;
    isDragging = false;
  });
  content.addEventListener('pointermove', ({ x, y, buttons, pointerId }) => {
    if (!buttons) grip = undefined;
    if (!grip) return;
    const canPan = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
    isDragging ||= canPan && Math.hypot(x - grip.x, y - grip.y) > SLOP;
    if (!isDragging) return;
    content.setPointerCapture(pointerId);
    box.scrollTo(grip.left + grip.x - x, grip.top + grip.y - y);
  });
  // A press would otherwise focus the cell under it, and so select the start of a drag.
  content.addEventListener('mousedown', (event) => event.preventDefault());
  content.addEventListener('click', (event) => {
    if (!isDragging) onClick(event);
    isDragging = false;
  });
}
