import { strToU8, zipSync } from 'fflate';

/** A zip of texts, bytes and objects, which are written as JSON. */
export function zipOf(files) {
  const bytesOf = (content) =>
    content instanceof Uint8Array
      ? content
      : strToU8(typeof content === 'string' ? content : JSON.stringify(content));
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])),
  );
}

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE_LINKS = 'http://schemas.openxmlformats.org/package/2006/relationships';

function cellXml(value, address) {
  if (value === null) return '';
  if (typeof value === 'string')
    return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  return `<c r="${address}" s="${value.days ? 1 : 0}"><v>${value.days ?? value}</v></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((value, column) => cellXml(value, `${'ABCDEF'[column]}${index + 1}`));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/**
 * Each sheet is rows of values, or its rows' XML. A date is `{ days }`, as Excel counts them.
 * The options are XML too: `tabs` has attributes by sheet name, and `files` replaces whole parts.
 */
export function workbookOf(sheets, options = {}) {
  const { book = '', tabs = {}, columns = '', strings = '', files } = options;
  const { styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>' } = options;
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const link = (id, kind, target) =>
    `<Relationship Id="${id}" Type="${LINKS}/${kind}" Target="${target}.xml"/>`;
  const sheetXml = (rows) =>
    `<worksheet xmlns="${MAIN}">${columns}<sheetData>${rows.map?.(rowXml).join('') ?? rows}</sheetData></worksheet>`;
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}">${book}<sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}" ${tabs[name] ?? ''}/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${PACKAGE_LINKS}">${each((_, at) => link(`r${at}`, 'worksheet', `worksheets/sheet${at + 1}`))}${link('s', 'styles', 'styles')}${link('t', 'sharedStrings', 'sharedStrings')}</Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}">${styles}</styleSheet>`,
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings}</sst>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheetXml(sheets[name])]),
    ),
    ...files,
  });
}

/** The same zip, whose last file claims to unpack to `size` bytes. */
export function claiming(zip, size) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}

/** A Memory Game with two pictures and a sound. */
export const h5pOf = (content, files = {}, about = {}) =>
  zipOf({
    'h5p.json': { title: 'Pets &amp; more', mainLibrary: 'H5P.MemoryGame', license: 'U', ...about },
    'content/content.json': content,
    'content/images/dog.png': 'dog',
    'content/images/cat.JPG': Uint8Array.of(255, 216, 128),
    'content/audios/bark.mp3': 'bark',
    ...files,
  });

/** A zip of texts whose sizes and places are all in Zip64's fields, as streaming writers have them. */
export function zip64Of(files) {
  const zip = Buffer.from(zipOf(files));
  const wide = (...numbers) => Buffer.from(BigUint64Array.from(numbers, BigInt).buffer);
  const hex = (digits) => Buffer.from(digits, 'hex');
  const start = zip.readUInt32LE(zip.length - 6);
  let at = start;
  const entries = Object.keys(files).map((name) => {
    const entry = zip.subarray(at, at + 46 + name.length);
    at += entry.length;
    const numbers = [24, 20, 42].map((field) => entry.readUInt32LE(field));
    entry.fill(255, 20, 28).fill(255, 42, 46).writeUInt16LE(28, 30);
    return Buffer.concat([entry, hex('01001800'), wide(...numbers)]);
  });
  const body = Buffer.concat([zip.subarray(0, start), ...entries]);
  const counts = wide(entries.length, entries.length, body.length - start, start);
  const end64 = [hex('504b0606'), wide(44), hex('2d002d00'), wide(0), counts];
  const locator = [hex('504b060700000000'), wide(body.length), hex('01000000')];
  return Buffer.concat([body, ...end64, ...locator, zip.subarray(-22).fill(255, 8, 20)]);
}
