// A round of one question: it is answered, the pupil reads how that went, and then goes on.
import { badMessage, notAllowed } from '../common/game-error.js';
import { isInRange } from '../common/numbers.js';
import type { DeckPair } from '../deck/deck.js';
import type { Side } from '../deck/sides.js';
import type { Activity, Answer, Hand, Material } from './activity.js';
import { type From, facing, fromOf } from './direction.js';

export const MAX_TYPED_LENGTH = 200;

/** A text, the index of an option, or `null` for "I don't know". */
export type Given = string | number | null;

export type QuestionStep =
  { readonly type: 'answer'; readonly value: Given } | { readonly type: 'next' };

export interface Asked {
  readonly pair: number;
  readonly from: From;
  readonly prompt: Side;
  readonly answer: Side;
}

export interface QuestionRound<Setup, Outcome extends Answer = Answer> extends Asked {
  readonly setup: Setup;
  /** There is a second only after one that was almost right. */
  readonly given: readonly Given[];
  /** Of the last one given. */
  readonly outcome: Outcome | undefined;
  readonly isOver: boolean;
}

interface QuestionRules<Setup, Outcome extends Answer>
  extends Pick<Activity, 'name' | 'choose' | 'standInFor'> {
  setUp(asked: Asked, hand: Hand, material: Material, seed: number): Setup;
  optionsOf?(setup: Setup): readonly Side[];
  rightValueOf(round: QuestionRound<Setup, Outcome>): Given;
  /** Throws a `GameError` for a value that is no answer here. */
  judge(round: QuestionRound<Setup, Outcome>, value: Given): Outcome;
}

export const isOpen = ({ outcome }: QuestionRound<unknown>): boolean =>
  !outcome || outcome.verdict === 'almost';

/** The steps that have no value of their own are stored below the options' indices. */
const PACKED = { next: 0, unknown: 1, firstOption: 2 };

export function questionActivity<Setup, Outcome extends Answer>({
  setUp,
  optionsOf,
  rightValueOf,
  judge,
  ...rules
}: QuestionRules<Setup, Outcome>): Activity<QuestionRound<Setup, Outcome>, QuestionStep> {
  return {
    ...rules,
    asks: 'one',
    deal(hand, material, seed) {
      const [pair, from] = [hand.pairs[0] as number, fromOf(hand)];
      const [prompt, answer] = facing(material.pairs[pair] as DeckPair, from);
      const asked = { pair, from, prompt, answer };
      const setup = setUp(asked, hand, material, seed);
      return { ...asked, setup, given: [], outcome: undefined, isOver: false };
    },
    take(round, step) {
      if (step.type !== (isOpen(round) ? 'answer' : 'next'))
        throw notAllowed(isOpen(round) ? 'An answer is awaited.' : 'That has been answered.');
      if (step.type === 'next') return { round: { ...round, isOver: true }, answers: [] };
      const value =
        typeof step.value === 'string' ? step.value.slice(0, MAX_TYPED_LENGTH) : step.value;
      const outcome = { ...judge(round, value), pair: round.pair, from: round.from };
      return { round: { ...round, given: [...round.given, value], outcome }, answers: [outcome] };
    },
    questionOf(round) {
      const { pair, prompt, setup } = round;
      return isOpen(round)
        ? { pair, prompt, ...(optionsOf && { options: optionsOf(setup) }) }
        : null;
    },
    solve(round) {
      const saying = (value: Given): QuestionStep[] => [
        { type: 'answer', value },
        { type: 'next' },
      ];
      const { pair, from } = round;
      return isOpen(round)
        ? { pair, from, right: saying(rightValueOf(round)), wrong: saying(null) }
        : null;
    },
    isShowing: (round) => !isOpen(round),
    isOver: ({ isOver }) => isOver,
    stepsOf: ({ given }) => given.map((value) => ({ type: 'answer', value })),
    parseStep({ type, value }) {
      if (type === 'next') return { type };
      if (type !== 'answer') throw badMessage('type');
      if (typeof value === 'string') return { type, value: value.slice(0, MAX_TYPED_LENGTH) };
      if (value === null || isInRange(value, 0, 9)) return { type, value };
      throw badMessage('value');
    },
    packStep(step) {
      if (step.type === 'next') return PACKED.next;
      const { value } = step;
      return typeof value === 'number' ? PACKED.firstOption + value : (value ?? PACKED.unknown);
    },
    unpackStep(packed) {
      if (packed === PACKED.next) return { type: 'next' };
      if (typeof packed === 'string') return { type: 'answer', value: packed };
      return {
        type: 'answer',
        value: packed === PACKED.unknown ? null : packed - PACKED.firstOption,
      };
    },
  };
}
