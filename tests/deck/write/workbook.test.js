import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { openWorkbook } from '../../../src/deck/read/workbook/index.ts';
import { workbookOf } from '../../../src/deck/write/workbook.ts';
import { forAll } from '../../support/properties.js';

const readBack = (rows) => openWorkbook(workbookOf(rows)).sheet('Pairs').rows;
const partOf = (rows, name) => strFromU8(unzipSync(workbookOf(rows))[`xl/${name}.xml`]);

test('any texts come back from a workbook', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom(
      ...'_ \t\r\n\0<>&"=\ud800\uffff',
      '_x000D_',
      '_x0041',
      'x005F_',
      '&amp;',
      ']]>',
    ),
  );
  const text = fc.array(unit).map((units) => units.join(''));
  const row = fc.array(
    text.filter((each) => each.trim()),
    { minLength: 1, maxLength: 30, size: 'max' },
  );
  forAll([fc.array(row, { maxLength: 4 })], (rows) => {
    assert.deepEqual(
      readBack(rows),
      rows.map((cells, index) => ({ line: index + 1, cells })),
    );
  });
});

test('empty cells and rows keep the others in their places', () => {
  assert.deepEqual(readBack([['', 'a'], [], ['b', '', 'a']]), [
    { line: 1, cells: ['', 'a'] },
    { line: 3, cells: ['b', '', 'a'] },
  ]);
});

test('what looks like a formula, a number or a date is stored as a text', () => {
  const sheet = partOf([['=1+1', '007', '1/2', 'TRUE']], 'worksheets/sheet1');
  assert.equal(sheet.match(/<c [^>]*t="s"><v>\d<\/v><\/c>/g).length, 4);
});

test('what XML forbids is escaped, and a line break is kept', () => {
  assert.match(partOf([['a\0\r\nb_x0041_']], 'sharedStrings'), />a_x0000__x000D_\nb_x005F_x0041_</);
});

test('the first row is bold and frozen, and a column is as wide as its texts, within reason', () => {
  const rows = [
    ['a', 'b', 'c'],
    ['a', 'b'.repeat(20), 'c'.repeat(900)],
  ];
  const sheet = partOf(rows, 'worksheets/sheet1');
  const all = (pattern, xml = sheet) => [...xml.matchAll(pattern)].map(([, value]) => +value);
  assert.match(sheet, /<pane ySplit="1"[^>]* state="frozen"/);
  assert.deepEqual(all(/ width="(\d+)"/g), [12, 22, 60]);
  const styles = partOf(rows, 'styles');
  const fonts = all(/fontId="(\d)"/g, styles.split('<cellXfs')[1]);
  const isBold = (style) => styles.split('<font>')[fonts[style] + 1].includes('<b/>');
  assert.deepEqual(all(/<c r="A\d" s="(\d)"/g).map(isBold), [true, false]);
});
