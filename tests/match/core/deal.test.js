import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkDeal, dealBoard } from '../../../src/match/core/index.ts';
import { anySeed, forAll } from '../../support/properties.js';

const facesOf = (settings) => dealBoard(checkDeal(settings)).cards.map(({ face }) => face);

test('6×6 boards equal the ones that Java deals', () => {
  const references = readFileSync(new URL('../fixtures/deals.tsv', import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => /^-?\d/.test(line))
    .map((line) => line.split('\t'));
  assert.equal(references.length, 19);
  for (const [seed, rows] of references) {
    assert.equal(facesOf({ seed: Number(seed) }).join(''), rows.replace(/\s/g, ''), `seed ${seed}`);
  }
});

test('other sizes keep their boards for good', () => {
  assert.equal(facesOf({ seed: 2018, rows: 2, columns: 2 }).join(''), '3223');
  assert.equal(facesOf({ seed: 2018, rows: 4, columns: 4 }).join(''), '2773162640534105');
  assert.equal(facesOf({ seed: -7, rows: 3, columns: 8 }).join(''), '236457113420335756445220');
  assert.equal(facesOf({ seed: 1, rows: 32, columns: 32 }).slice(-16).join(''), '1063637634471751');
});

test('every board has the size asked for and an even count of each colour', () => {
  const side = fc.integer({ min: 2, max: 32 });
  forAll([anySeed, side, side], (seed, rows, columns) => {
    fc.pre((rows * columns) % 2 === 0);
    const faces = facesOf({ seed, rows, columns }).sort();
    assert.equal(faces.length, rows * columns);
    assert.ok(faces.every((face, index) => face >= 0 && face < 8 && face === faces[index ^ 1]));
  });
});

test('a bad setting is refused by name and value', () => {
  const cases = [
    [{ seed: 2 ** 31 }, 'invalid-seed', /seed="2147483648".*-2147483648 to 2147483647/],
    [{ seed: 1.5 }, 'invalid-seed', /seed="1.5"/],
    [{ seed: 1, rows: 1 }, 'invalid-rows', /rows="1".*2 to 32/],
    [{ seed: 1, columns: 33 }, 'invalid-columns', /columns="33".*2 to 32/],
    [{ seed: 1, rows: 3, columns: 5 }, 'invalid-size', /rows="3".*columns="5".*even/],
  ];
  for (const [settings, code, message] of cases) {
    assert.throws(() => checkDeal(settings), { code, message });
  }
});
