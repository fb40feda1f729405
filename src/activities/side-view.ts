import { partsOf, type Side } from '../deck/sides.js';
import { create, createSvg, setAttribute } from '../dom/nodes.js';
import { SPEAKER } from '../match/elements/shapes.js';
import type { ViewOwner } from './activity-view.js';

/** A text past each of these lengths is set a size smaller. */
const LENGTHS = [16, 48, 140];

/** A side's picture and words. A side that is only a sound is named by `soundName`, or by its description. */
export function drawSide(side: Side, soundName?: string): HTMLElement {
  const { text, image, alt = '', lang } = partsOf(side);
  const words = text ?? (image ? '' : (soundName ?? `♪ ${alt}`));
  const longest = Math.max(...words.split('\n').map(({ length }) => length), words.length / 2);
  return create(
    'span',
    { class: 'side', 'data-length': LENGTHS.filter((most) => longest > most).length },
    image ? create('img', { src: image, alt, draggable: 'false' }) : '',
    words && create('bdi', { lang: words === soundName ? null : lang }, words),
  );
}

/** For a box that has new text. With much of it the box may scroll, so it starts at the top and takes the focus. */
export function readyToScroll(box: HTMLElement): void {
  const isLong = (box.textContent?.length ?? 0) > (LENGTHS.at(-1) as number);
  setAttribute(box, 'tabindex', isLong && 0);
  // Scrolling forces a layout, which a slow phone feels.
  if (isLong) box.scrollTop = 0;
}

/** None for a side with no sound. */
export function listenButtonFor(side: Side, owner: ViewOwner): HTMLElement[] {
  if (!partsOf(side).audio) return [];
  const label = owner.settings.messages.listen;
  const button = create(
    'button',
    { class: 'listen', type: 'button', 'aria-label': label, title: label, 'data-repeats': true },
    createSvg('svg', { viewBox: '0 0 24 24' }, createSvg('path', { d: SPEAKER })),
  );
  button.addEventListener('click', () => owner.say(side));
  return [button];
}

/** A side that is asked about. A sound's description would often be the answer, so it is not written out. */
export function drawPrompt(side: Side, owner: ViewOwner): Node[] {
  return [drawSide(side, ''), ...listenButtonFor(side, owner)];
}
