import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { GameError } from '../../../src/common/game-error.ts';
import { LIMITS } from '../../../src/deck/read/limits.ts';
import { openWorkbook } from '../../../src/deck/read/workbook/index.ts';
import { forAll } from '../../support/properties.js';
import { claiming, workbookOf, zip64Of, zipOf } from './archives.js';

const sheetOf = (rows, options) =>
  openWorkbook(workbookOf({ Words: rows }, options)).sheet('Words');
const cellsOf = (cells, options) => sheetOf(`<row>${cells}</row>`, options).rows[0].cells;
const word = (text, address) =>
  `<c ${address ? `r="${address}"` : ''} t="inlineStr"><is><t>${text}</t></is></c>`;
const shared = (index, style = 0) => `<c t="s" s="${style}"><v>${index}</v></c>`;
const run = (text, level) =>
  `<r>${level ? `<rPr><vertAlign val="${level}"/></rPr>` : ''}<t>${text}</t></r>`;
const pair = [{ line: 1, cells: ['dog', 'Hund'] }];
const pairXml = `<row>${word('dog')}${word('Hund')}</row>`;
const partsOf = (zip) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, xml]) => [name, strFromU8(xml)]));

/** The one style of a workbook, from a built-in format's id or a pattern. */
function stylesOf(format) {
  if (typeof format === 'number') return `<cellXfs><xf numFmtId="${format}"/></cellXfs>`;
  return `<numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts><cellXfs><xf numFmtId="164"/></cellXfs>`;
}
const shown = (value, format, { type = 'n', book } = {}) =>
  cellsOf(`<c t="${type}"><v>${value}</v></c>`, { styles: stylesOf(format), book })[0];

test('the visible worksheets are named, the active one first', () => {
  const sheets = { Marks: [], Chart: [], One: [], Keys: [], Two: [] };
  const tabs = { Marks: 'state="hidden"', Keys: 'state="veryHidden"', One: 'state="visible"' };
  const open = (active) => {
    const book = `<bookViews><workbookView activeTab="${active}"/></bookViews>`;
    const parts = partsOf(workbookOf(sheets, { tabs, book }));
    const links = 'xl/_rels/workbook.xml.rels';
    parts[links] = parts[links].replace(/worksheet(" Target="worksheets\/sheet2)/, 'chartsheet$1');
    return openWorkbook(zipOf(parts));
  };
  assert.deepEqual(open(4).names, ['Two', 'One']);
  for (const active of [0, 1, 9]) assert.deepEqual(open(active).names, ['One', 'Two']);
  assert.throws(() => open(0).sheet('Marks'), /no visible sheet named “Marks”/);
});

test('rows keep their numbers and cells their columns, and empty rows go', () => {
  assert.deepEqual(sheetOf([['Unit 3'], [], [' '], [null, 'dog', null, 'Hund', '']]), {
    name: 'Words',
    rows: [
      { line: 1, cells: ['Unit 3'] },
      { line: 4, cells: ['', 'dog', '', 'Hund'] },
    ],
    notes: [],
  });
});

test('a row or a cell with no address follows the one before', () => {
  const xml = `<row r="3">${word('a', 'B3')}<c/>${word('b')}</row><row/><row>${word('c')}</row>`;
  assert.deepEqual(sheetOf(xml).rows, [
    { line: 3, cells: ['', 'a', '', 'b'] },
    { line: 5, cells: ['c'] },
  ]);
});

test('hidden rows and columns are left out, and the notes do not quote them', () => {
  const columns =
    '<cols><col min="2" max="3" hidden="true"/><col min="4" max="4" width="0"/><col min="5" max="5" width="9" hidden="0"/></cols>';
  const cells = ['dog', 'Ann', 'Ben', 'Cem', 'Hund'].map((text) => word(text)).join('');
  const xml = `<row>${cells}</row><row hidden="1">${cells}</row><row ht="0">${cells}</row>`;
  const { rows, notes } = sheetOf(xml, { columns });
  assert.deepEqual(rows, [{ line: 1, cells: ['dog', '', '', '', 'Hund'] }]);
  assert.deepEqual(notes, ['Hidden columns are left out.', 'Hidden rows are left out.']);
});

test('raised and lowered letters stay so, from a run or from the font of the cell', () => {
  const strings = [
    run('5') + run('3', 'superscript'),
    run('H') + run('2', 'subscript') + run('O'),
    run('e') + run('2', 'superscript') + run('x ', 'superscript') + run('grows'),
    run('14') + run('C', 'baseline'),
  ].map((runs) => `<si>${runs}</si>`);
  const raised = '<font><vertAlign val="superscript"/></font>';
  const styles = `<fonts><font/>${raised}</fonts><cellXfs><xf/><xf fontId="1"/></cellXfs><dxfs><dxf><font><vertAlign val="subscript"/></font></dxf></dxfs>`;
  const cells = `${shared(0)}${shared(1)}${shared(2)}${shared(3, 1)}<c s="1"><v>2</v></c>`;
  assert.deepEqual(cellsOf(cells, { strings: strings.join(''), styles }), [
    '5³',
    'H₂O',
    'e^(2x) grows',
    '¹⁴C',
    '²',
  ]);
});

test('a text loses its phonetic reading and its escapes', () => {
  const strings =
    '<si/><!-- <si> --><si>\n <t>日本</t>\n <rPh sb="0" eb="2"><t>ニホン</t></rPh></si><si><t><![CDATA[<si>]]></t></si><si><t>a_x000D_&#10;&amp; _x005F_x0041_</t></si>';
  assert.deepEqual(cellsOf([0, 1, 2, 3].map((at) => shared(at)).join(''), { strings }), [
    '',
    '日本',
    '<si>',
    'a\r\n& _x0041_',
  ]);
});

test('a number is shown in its format', () => {
  const cases = [
    [0.1 + 0.2, 0, '0.3'],
    [1 / 3, 0, '0.333333333'],
    [123456789012, 0, '1.23457E+11'],
    [0, 0, '0'],
    [0.5, 9, '50%'],
    [0.75, 12, '3/4'],
    [43168, 14, '2018-03-09'],
    [43168.4375, 22, '2018-03-09 10:30'],
    [0.4375, 20, '10:30'],
    [1.5, '[h]:mm', '36:00'],
    [1234.5, '"£"#,##0.00_)', '£1,234.50'],
    [43168, '[$-407]d. mmmm', '9. März'],
    [7, '000', '007'],
  ];
  for (const [value, format, text] of cases) assert.equal(shown(value, format), text);
});

test('a format may add to a text, or hide it', () => {
  assert.equal(shown('go', '"to "@', { type: 'str' }), 'to go');
  assert.deepEqual(sheetOf([['Ann', 5]], { styles: stylesOf(';;;') }).rows, []);
});

test('a calendar that starts in 1904 moves dates, but not durations', () => {
  for (const flag of ['1', 'true']) {
    const book = `<workbookPr date1904="${flag}"/>`;
    assert.equal(shown(41706, 14, { book }), '2018-03-09');
    assert.equal(shown(1.5, 46, { book }), '36:00:00');
    assert.equal(shown('2018-03-09T10:30:00Z', 22, { book, type: 'd' }), '2018-03-09 10:30');
    assert.equal(shown('10:30:00', 20, { book, type: 'd' }), '10:30');
  }
  assert.equal(shown(43168, 14, { book: '<workbookPr date1904="false"/>' }), '2018-03-09');
});

test('truth values, errors and formulas give what was last shown', () => {
  const { rows, notes } = sheetOf(
    '<row><c t="b"><v>1</v></c><c t="b"><v>0</v></c><c t="e"><f>1/0</f><v>#DIV/0!</v></c><c><f>2+2</f><v/></c><c t="str"><f>LOWER("A")</f><v>a</v></c><c><f>1+1</f><v>2</v></c></row>',
  );
  assert.deepEqual(rows[0].cells, ['TRUE', 'FALSE', '#DIV/0!', '', 'a', '2']);
  assert.match(notes.join(), /^Formulas with no saved result/);
});

test('a workbook is read however its XML, its links and its zip are written', () => {
  const strings = '<si><t>dog</t></si><si><t>Hund</t></si>';
  const parts = partsOf(workbookOf({ Words: `<row>${shared(0)}${shared(1)}</row>` }, { strings }));
  const changed = (change) =>
    zipOf(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, change(xml)])));
  const zips = [
    changed((xml) => xml.replace(/<(\/?)/g, '<$1x:').replace('xmlns=', 'xmlns:x=')),
    changed((xml) => xml.replaceAll('Target="', 'Target="/xl/')),
    changed((xml) => xml.replaceAll('Target="', 'Target="../XL/./')),
    changed((xml) =>
      xml.replace(/schemas.openxmlformats.org(.\w+).2006/g, 'purl.oclc.org/ooxml$1'),
    ),
    changed((xml) => Buffer.from(`\ufeff${xml}`, 'utf16le')),
    zip64Of(parts),
  ];
  for (const zip of zips) assert.deepEqual(openWorkbook(zip).sheet('Words').rows, pair);
});

test('a stray cell in the far corner is left out with a note', () => {
  const { rows, notes } = sheetOf(`${pairXml}<row r="1048570">${word('x', 'XFC4')}</row>`);
  assert.deepEqual(rows, pair);
  assert.deepEqual(notes, ['Cells to the right of the first 256 columns are left out.']);
});

test('what other sheets hold does not matter', () => {
  const stray = `<row r="100000">${word('x', 'Z100000')}</row>`;
  const zip = workbookOf({ Words: pairXml, Stray: stray, Huge: ' '.repeat(17e6) });
  const workbook = openWorkbook(zip);
  assert.deepEqual(workbook.sheet('Words').rows, pair);
  assert.throws(() => workbook.sheet('Huge'), /the sheet “Huge” is over 16 MB/);
});

test('an unsound or endless format, or too much formatting, gives plain numbers and a note', () => {
  for (const [format, count] of [
    ['[[[', 1],
    ['0'.repeat(256), 1],
    ['0'.repeat(255), 2000],
  ]) {
    const { rows, notes } = sheetOf(Array(count).fill([0.5]), { styles: stylesOf(format) });
    assert.deepEqual(rows.at(-1).cells, ['0.5']);
    assert.match(notes.join(), /lose their format/);
  }
});

test('a small file that would fill the memory is refused with its cause', () => {
  const many = (count, write) => Array.from({ length: count }, (_, at) => write(at));
  const strings = `<si><t>${'a'.repeat(32_000)}</t></si>`;
  const refused = [
    [/over 800,000 XML tags/, '<row/>'.repeat(800_000)],
    [/over 1,500,000 XML values/, `<row r="${'&lt;'.repeat(1_500_001)}"/>`],
    [/kinds of XML attribute/, `<row ${many(2001, (at) => `a${at}=""`).join(' ')}/>`],
    [/over 32 levels/, '<a>'.repeat(33)],
    [/sheet has over [\d,]+ rows/, '<row><c><v>1</v></c></row>'.repeat(LIMITS.rows + 1)],
    [/over 4,000,000 characters/, `<row>${shared(0)}</row>`.repeat(4000), { strings }],
    [/A cell has over 32,767 characters/, [['a'.repeat(230_000)]]],
    [/over 65,536 styles/, pairXml, { styles: `<cellXfs>${'<xf/>'.repeat(65_537)}</cellXfs>` }],
    [/over 1,000 sheets/, pairXml, { book: `<sheets>${'<sheet/>'.repeat(1000)}</sheets>` }],
    [/over 10,000 files/, pairXml, { files: Object.fromEntries(many(10_000, (at) => [at, ''])) }],
  ];
  for (const [message, rows, options] of refused)
    assert.throws(() => sheetOf(rows, options), { code: 'source-too-large', message });
});

test('a damaged workbook is refused, and not read in part', () => {
  const zip = workbookOf({ Words: pairXml });
  const files = { 'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${pairXml}` };
  const damaged = [
    zip.subarray(0, 300),
    claiming(zip, 100),
    zipOf({ 'xl/workbook.xml': '<a' }),
    workbookOf({ Words: [] }, { files }),
    workbookOf({ Words: `<row>${shared(0)}</row>` }),
  ];
  for (const bytes of damaged)
    assert.throws(() => openWorkbook(bytes).sheet('Words'), {
      code: 'source-unreadable',
      message: /damaged/,
    });
});

test('a workbook with any byte changed, packed or not, is read or refused, and nothing else', () => {
  const rows = `${pairXml}<row r="2">${shared(0)}<c r="B2"><v>0.5</v></c><c t="d"><v>2018-03-09</v></c></row>`;
  const strings = `<si>${run('2', 'subscript')}</si>`;
  const zip = workbookOf({ Words: rows }, { strings, styles: stylesOf(14) });
  const parts = unzipSync(zip);
  const check = (name, at, byte) => {
    const spoil = (bytes) => bytes.with(at % bytes.length, byte);
    try {
      const book = openWorkbook(
        name ? zipOf({ ...parts, [name]: spoil(parts[name]) }) : spoil(zip),
      );
      book.names.map(book.sheet);
    } catch (error) {
      assert.ok(error instanceof GameError, error.stack);
    }
  };
  forAll([fc.constantFrom('', ...Object.keys(parts)), fc.nat(), fc.nat(255)], check, 1000);
});
