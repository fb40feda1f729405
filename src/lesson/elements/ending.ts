import { formatTime } from '../../common/stopwatch.js';
import type { Closing, Deck } from '../../deck/deck.js';
import { partsOf, type Side } from '../../deck/sides.js';
import { say } from '../../dom/messages.js';
import { create } from '../../dom/nodes.js';
import { missedPairs, type Progress, resultOf, scoreOf } from '../core/progress.js';
import type { LessonMessages } from './messages.js';

/** The score, the teacher's closing words, and the pairs to practise. */
export function drawEnding(
  progress: Progress,
  { closing }: Deck,
  messages: LessonMessages,
): Node[] {
  const { score = 0, elapsedMs = 0 } = resultOf(progress) ?? {};
  const missed = missedPairs(progress).map((index) => progress.plan.pairs[index] ?? []);
  const total = progress.plan.pairs.length;
  const known = say(messages, 'known', { count: total - missed.length, total });
  const rows = missed.map((pair) => create('li', {}, ...pair.map(drawSide)));
  const nodes = [
    create('p', { class: 'figure', part: 'score' }, say(messages, 'percent', { score })),
    create('p', {}, `${known} · ${formatTime(elapsedMs)}`),
    ...drawBest(progress, messages, score),
    ...drawClosing(closing),
    rows.length && create('p', { class: 'heading' }, messages.toPractise),
    rows.length && create('ul', { part: 'missed', 'aria-label': messages.toPractise }, ...rows),
  ];
  return nodes.filter((node) => typeof node === 'object');
}

/** Says that an earlier try's score is kept, where that is more than `shown`. */
export function drawBest({ best }: Progress, messages: LessonMessages, shown = -1): Node[] {
  const score = best ? scoreOf(best) : -1;
  return score > shown ? [create('p', {}, say(messages, 'best', { score }))] : [];
}

export function drawClosing({ text, link }: Closing = {}): Node[] {
  const nodes = [
    text && create('p', { class: 'closing', part: 'closing' }, text),
    // A new tab, because a lesson is often in a course's frame.
    link &&
      create(
        'a',
        { href: link, target: '_blank', rel: 'noopener', part: 'link' },
        link.replace(/^https?:\/\//i, ''),
      ),
  ];
  return nodes.filter((node) => typeof node === 'object');
}

export function drawSide(side: Side): Node {
  const { text, image, alt, lang } = partsOf(side);
  const picture = image ? [create('img', { src: image, alt: alt ?? '' })] : [];
  return create('span', { lang }, ...picture, text ?? (image ? '' : (alt ?? '')));
}
