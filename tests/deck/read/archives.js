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

/** Each sheet is rows of values, or its rows' XML. A date is `{ days }`, as Excel counts them. */
export function workbookOf(sheets) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const sheetXml = (rows) =>
    `<worksheet xmlns="${MAIN}"><sheetData>${rows.map?.(rowXml).join('') ?? rows}</sheetData></worksheet>`;
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${PACKAGE_LINKS}">${each((_, at) => `<Relationship Id="r${at}" Type="${LINKS}/worksheet" Target="worksheets/sheet${at + 1}.xml"/>`)}<Relationship Id="s" Type="${LINKS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheetXml(sheets[name])]),
    ),
  });
}

/** The same zip, whose last file claims to unpack to `size` bytes. */
export function claiming(zip, size) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}
