/** Any smaller, and it couldn't be read even from the front. */
const LEAST_PERCENT = 50;

/** A clicker can't scroll, so what is too long for its box gets smaller. */
export function shrinkToFit(content: HTMLElement, box: HTMLElement): void {
  const isCut = (element: HTMLElement): boolean => element.scrollHeight > element.clientHeight + 1;
  for (let percent = 100; percent >= LEAST_PERCENT; percent -= 5) {
    content.style.setProperty('zoom', `${percent}%`);
    if (!isCut(content) && !isCut(box)) return;
  }
}
