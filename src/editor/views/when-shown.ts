import type { Desk } from '../desk.js';
import type { Draft } from '../model/draft.js';

/** For costly drawing: it runs only while the section is shown, and once typing has paused. */
export function drawWhenShown(
  section: HTMLElement,
  desk: Desk,
  draw: (draft: Draft) => void,
  pauseMs: number,
): void {
  let drawn: Draft | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function update(): void {
    if (!section.offsetWidth || drawn === desk.draft) return;
    drawn = desk.draft;
    draw(drawn);
  }
  desk.watch(() => {
    clearTimeout(timer);
    timer = setTimeout(update, pauseMs);
  });
  new IntersectionObserver(update).observe(section);
}
