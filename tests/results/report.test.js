import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attendanceOf } from '../../src/results/class-list.ts';
import { csvOfReport, reportOn } from '../../src/results/report.ts';
import { handInOf, pets } from './samples.js';

const result = (name, mark, missed, { tries, isLate } = {}) => ({
  handIn: handInOf(name, { mark, missed, tries }),
  isLate,
});
const rowsOf = ({ pupils }) =>
  pupils.map(
    ({ label, score, tries, isLate }) => `${label} ${score} ${tries}${isLate ? ' late' : ''}`,
  );

test("a pupil's codes count once, as her best, and two pupils of one name stay apart", () => {
  const received = [
    result('Zoë', 1, { 1: 4 }),
    result('zoe', 1, { 1: 4, 2: 3 }, { tries: 2 }),
    result('Ben', 2, { 1: 4 }),
    result('Ben', 2, { 1: 4 }, { isLate: true }),
    result('Ben', 3, {}, { isLate: true }),
  ];
  const report = reportOn(pets, received);
  assert.deepEqual(rowsOf(report), ['Ben (002) 75 1', 'Ben (003) 100 1 late', 'Zoë 75 2']);
  assert.deepEqual(report.tally[0], { misses: 2, confusedWith: { 3: 2 } });
  assert.deepEqual(rowsOf(reportOn(pets, received, true)), ['Ben 100 1 late', 'Zoë 75 2']);
});

test('a code from before a correction counts for the pairs that remain', () => {
  const corrected = {
    pairs: [
      ['new', 'neu', { id: 9 }],
      ['hen', 'Henne', { id: 4 }],
      ['cat', 'Katze', { id: 2 }],
    ],
  };
  const [pupil] = reportOn(corrected, [result('Ann', 1, { 1: 2, 2: 1 })]).pupils;
  assert.deepEqual([pupil.score, pupil.outcomes], [50, ['unasked', 'known', 'missed']]);
});

test('the CSV has the grid and the missed pairs, and a name stays text', () => {
  const lines = csvOfReport(pets, reportOn(pets, [result('=1+1', 1, { 1: 4 })]), 'en').split(
    '\r\n',
  );
  assert.equal(lines[1], `"'=1+1",75,1,,0,1,1,1`);
  assert.equal(lines[4], '"dog","Hund",1,"hen – Huhn (1)",,,,');
});

test('a class list forgives case, accents, order and a short name that fits one pupil', () => {
  const list =
    '1. Kovač, Anna\r\n2. İpek Yılmaz\n- Ben Ode\nBen Ray\n\nSam Lee\nSam Fox\nŁucja\tNowak\nMia';
  assert.deepEqual(
    attendanceOf(list, ['anna kovac', 'IPEK', 'Ben', 'Sam F.', 'lucja nowak', 'Eve']),
    {
      missing: ['Ben Ode', 'Ben Ray', 'Sam Lee', 'Mia'],
      unlisted: ['Ben', 'Eve'],
    },
  );
  assert.deepEqual(attendanceOf('Ann, Ann, Bo', ['ann']).missing, ['Ann', 'Bo']);
});
