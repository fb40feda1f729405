import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { differencesBetween, MAX_DIFFERENCES } from '../../src/inspector/differences.ts';
import { preview } from '../../src/inspector/values.ts';
import { forAll } from '../support/properties.js';

test('it names each part that was changed, added or removed', () => {
  const before = {
    cards: [{ matched: false }],
    gone: 1,
    bytes: Uint8Array.of(1, 2),
    map: new Map([['a', 1]]),
  };
  const after = {
    cards: [{ matched: true }, 7],
    bytes: Uint8Array.of(1, 3),
    map: new Map([['a', 2]]),
  };
  assert.deepEqual(differencesBetween(before, after), {
    isComplete: true,
    found: [
      { path: 'cards[0].matched', before: false, after: true },
      { path: 'cards[1]', before: undefined, after: 7 },
      { path: 'gone', before: 1, after: undefined },
      { path: 'bytes[1]', before: 2, after: 3 },
      { path: 'map.a', before: 1, after: 2 },
    ],
  });
});

test('a copy has no differences, and one edit is found', () => {
  forAll([fc.array(fc.jsonValue({ maxDepth: 4 }), { minLength: 1 }), fc.nat()], (list, any) => {
    const copy = structuredClone(list);
    assert.deepEqual(differencesBetween(list, copy).found, []);
    const index = any % list.length;
    const { found } = differencesBetween(list, copy.with(index, 1n));
    assert.deepEqual(found, [{ path: `[${index}]`, before: list[index], after: 1n }]);
  });
});

test('it stops early in a large value, and says so', () => {
  const squares = (grass) => Array.from({ length: 128 * 128 }, () => ({ grass }));
  const { found, isComplete } = differencesBetween(squares(0), squares(1));
  assert.deepEqual([found.length, isComplete], [MAX_DIFFERENCES, false]);
});

test('a value that contains itself is compared and previewed', () => {
  const loop = (turn) => {
    const value = { turn };
    return Object.assign(value, { self: value });
  };
  assert.equal(differencesBetween(loop(1), loop(2)).found[0].path, 'turn');
  assert.equal(preview(loop(1)), '{ turn: 1, self: {…} }');
});
