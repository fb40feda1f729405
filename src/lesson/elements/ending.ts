import { drawSide } from '../../activities/side-view.js';
import { range } from '../../common/numbers.js';
import { formatTime } from '../../common/stopwatch.js';
import { type Closing, type Deck, type DeckPair, sidesOf } from '../../deck/deck.js';
import { animate } from '../../dom/animation.js';
import { say } from '../../dom/messages.js';
import { create } from '../../dom/nodes.js';
import { scoreOf } from '../../results/score.js';
import { missedPairs, type Progress } from '../core/progress.js';
import { resultOf } from '../core/result.js';
import type { LessonMessages } from './messages.js';

const CONFETTI = { count: 18, reachPx: 96, ms: 900 };

/** A ring that is filled to a share from 0 to 1, around a figure or a tick. */
export function drawRing(
  share: number,
  figure: Node = create('span', { class: 'figure', 'aria-hidden': 'true' }, '✓'),
): HTMLElement {
  const ring = create('div', { class: 'ring' }, figure);
  ring.style.setProperty('--_share', `${share}`);
  return ring;
}

/** Throws confetti from the ring on this page. */
export function celebrate(page: HTMLElement): void {
  const ring = page.querySelector('.ring');
  animate(ring ?? undefined, { transform: ['scale(0.7)', 'scale(1.06)', 'none'] }, 420);
  for (const index of range(CONFETTI.count)) {
    const piece = create('i');
    const turn = `rotate(${index / CONFETTI.count}turn)`;
    const reach = CONFETTI.reachPx * (index % 2 ? 1 : 0.8);
    piece.style.background = `hsl(${index * 67} 80% 58%)`;
    ring?.append(piece);
    const transform = [`${turn} translateY(50px)`, `${turn} translateY(${reach}px) rotate(1turn)`];
    animate(piece, { transform, opacity: [1, 1, 0] }, CONFETTI.ms);
  }
}

/** The score. */
export function drawEnding(progress: Progress, messages: LessonMessages): Node[] {
  const { score = null, elapsedMs = 0 } = resultOf(progress) ?? {};
  if (score === null) return [drawRing(1)];
  const total = progress.marks.length;
  const known = say(messages, 'known', { count: total - missedPairs(progress).length, total });
  const figure = create(
    'p',
    { class: 'figure', part: 'score' },
    say(messages, 'percent', { score }),
  );
  const hasGuessed = progress.marks.some(({ guessedOf }) => guessedOf);
  return [
    drawRing(score / 100, figure),
    create('p', {}, `${known} · ${formatTime(elapsedMs)}`),
    ...(hasGuessed ? [create('p', { class: 'muted' }, messages.guessCost)] : []),
    ...drawBest(progress, messages, score),
  ];
}

/** The teacher's closing words, and the pairs to practise. */
export function drawAfterword(
  progress: Progress,
  { closing }: Deck,
  messages: LessonMessages,
): Node[] {
  const rows = missedPairs(progress)
    .map((index) => sidesOf(progress.plan.pairs[index] as DeckPair))
    .map((pair) => create('li', {}, ...pair.map((side) => drawSide(side))));
  const list = [
    create('p', { class: 'heading' }, messages.toPractise),
    create('ul', { part: 'missed', 'aria-label': messages.toPractise }, ...rows),
  ];
  return [...drawClosing(closing), ...(rows.length ? list : [])];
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
