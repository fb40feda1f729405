// A lesson's results in the words of SCORM 1.2's data model.
import type { Pair } from '../../deck/pairs.js';
import { wordsOf } from '../../deck/sides.js';

export type Entry = readonly [name: string, value: string];

export interface Grade {
  /** `null` for a lesson that asks nothing, which is only completed. */
  readonly score: number | null;
  readonly misses: readonly (readonly [pairId: number, misses: number])[];
}

const MAX_FIELD_LENGTH = 255;
const MAX_ID_WORDS_LENGTH = 40;

/** `HHHH:MM:SS.SS`. */
export function timespanOf(ms: number): string {
  const hundredths = Math.min(Math.floor(ms / 10), 10_000 * 360_000 - 1);
  const [hours, minutes, seconds, rest] = [
    hundredths / 360_000,
    (hundredths / 6000) % 60,
    (hundredths / 100) % 60,
    hundredths % 100,
  ].map((part) => String(Math.floor(part)).padStart(2, '0'));
  return `${hours}:${minutes}:${seconds}.${rest}`;
}

export function gradeOf(
  score: number | null,
  passMark: number | undefined,
): { status: string; entries: Entry[] } {
  if (score === null)
    return { status: 'completed', entries: [['cmi.core.lesson_status', 'completed']] };
  const verdict = score >= (passMark ?? 0) ? 'passed' : 'failed';
  const status = passMark === undefined ? 'completed' : verdict;
  const entries: Entry[] = [
    ['cmi.core.score.raw', String(score)],
    ['cmi.core.score.min', '0'],
    ['cmi.core.score.max', '100'],
    ['cmi.core.lesson_status', status],
  ];
  return { status, entries };
}

/** Another value that means as nearly the same as the data model allows, in case it is the last to arrive. */
export function nudged([name, value]: Entry): Entry {
  if (name.includes('.score.')) return [name, String(Math.abs(Number(value) * 1000 - 1) / 1000)];
  // With no pass mark, whoever completes the lesson has passed it.
  if (name.endsWith('status')) return [name, value === 'completed' ? 'passed' : 'completed'];
  if (name.endsWith('result')) return [name, 'neutral'];
  return [name, name.endsWith('type') ? value : `${value.slice(0, MAX_FIELD_LENGTH - 1)}_`];
}

/** A pair keeps its id from try to try, so that it has one column in a platform's report. */
export function interactionOf(index: number, id: number, pair: Pair, misses: number): Entry[] {
  const at = `cmi.interactions.${index}`;
  const answer = fieldOf(pair.map(wordsOf).join(' = '));
  return [
    [`${at}.id`, idOf(id, wordsOf(pair[0]))],
    [`${at}.type`, 'fill-in'],
    [`${at}.correct_responses.0.pattern`, answer],
    [`${at}.student_response`, misses ? `✗ ${misses}` : answer],
    [`${at}.result`, misses ? 'wrong' : 'correct'],
  ];
}

/** Such as `pair-3-horse`. An identifier is ASCII with no spaces. */
function idOf(pairId: number, words: string): string {
  const plain = words.normalize('NFKD').replace(/\p{M}/gu, '').slice(0, MAX_ID_WORDS_LENGTH);
  return ['pair', pairId, ...(plain.match(/[a-z\d]+/gi) ?? [])].join('-');
}

/** A platform may put it into a page or a script unescaped, so it has no markup or quotes. */
function fieldOf(text: string): string {
  const lookalikes: Record<string, string> = { '<': '‹', '>': '›', '"': '”', "'": '’', '\\': '∖' };
  return text
    .replace(/[<>"'\\]/g, (character) => lookalikes[character] as string)
    .slice(0, MAX_FIELD_LENGTH)
    .replace(/[\p{Cc}\p{Cs}]/gu, '');
}
