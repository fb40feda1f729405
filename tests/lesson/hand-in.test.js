import assert from 'node:assert/strict';
import { test } from 'node:test';
import { awaitsHandIn, codeIn, handedIn } from '../../src/lesson/core/hand-in.ts';
import { beginLesson, isDone, questionIn, startedAgain } from '../../src/lesson/core/progress.ts';
import { loadSave, saveOf } from '../../src/lesson/core/save.ts';
import { codesIn } from '../../src/results/read-codes.ts';
import { scoreOf } from '../../src/results/score.ts';
import { answered, deal, numbered, planOf, steppedUntil } from './pupils.js';

const plan = planOf({ activities: ['type'], pairs: numbered(4) });
const tried = (progress, known) =>
  loadSave(
    saveOf(
      'done',
      steppedUntil(startedAgain(progress, plan), isDone, (pair) => pair < known),
    ),
    plan,
  );
let marks = 0;
const claimed = (progress, name, ownsEarlier = true) =>
  handedIn(progress, { name, mark: ++marks, ownsEarlier });

function summaryOf(progress) {
  const { name, tries, pairs } = codesIn(codeIn(progress))[0].handIn;
  return `${name} ${scoreOf({ outcomes: pairs.map(({ outcome }) => outcome) })} ${tries}`;
}

test('there is no code before a result, and then it has the best try and the number of tries', () => {
  assert.equal(claimed(beginLesson(plan), 'Ann'), undefined);
  const first = claimed(tried(beginLesson(plan), 3), 'Ann');
  const second = tried(first, 1);
  assert.deepEqual(
    [summaryOf(first), awaitsHandIn(first), awaitsHandIn(second)],
    ['Ann 75 1', false, true],
  );
  const again = claimed(second, 'ann');
  assert.deepEqual([summaryOf(again), again.pupil.mark], ['ann 75 2', first.pupil.mark]);
});

test("the next pupil never hands in the last one's result", () => {
  const ann = claimed(tried(beginLesson(plan), 4), 'Ann');
  assert.equal(claimed(startedAgain(ann, plan), 'Ben'), undefined);
  const ben = claimed(tried(ann, 2), 'Ben');
  assert.deepEqual(
    [summaryOf(ben), claimed(tried(ben, 1), 'Ann').pupil.mark],
    ['Ben 50 1', ann.pupil.mark],
  );
  const unclaimed = tried(beginLesson(plan), 4);
  assert.equal(summaryOf(claimed(tried(unclaimed, 1), 'Ben', false)), 'Ben 25 1');
});

test('what a pair was taken for comes from the best try, and not from a later one', () => {
  const start = deal(beginLesson(plan));
  const { pair } = questionIn(start);
  const other = (pair + 1) % 4;
  const first = steppedUntil(answered(start, `b${other}`), isDone);
  const { pairs } = codesIn(codeIn(claimed(tried(first, 0), 'Ann')))[0].handIn;
  assert.equal(pairs[pair].takenFor, other + 1);
});
