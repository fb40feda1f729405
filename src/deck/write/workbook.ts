import { strToU8, zipSync } from 'fflate';

type Rows = readonly (readonly string[])[];

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
/** In characters. A longer text wraps. */
const WIDTHS = { least: 12, most: 60 };

/** Format 49 is "Text", so that 1/2 or =a stays as it is when she edits the cell. */
const textStyle = (font: number): string =>
  `<xf numFmtId="49" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`;
const [PLAIN, BOLD] = [1, 2];
const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPES}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPES}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPES}.styles+xml"/>
<Override PartName="/xl/sharedStrings.xml" ContentType="${TYPES}.sharedStrings+xml"/>
</Types>`;

/** An .xlsx with one sheet, whose first row is a heading. Every cell is a text, never a formula. */
export function workbookOf(rows: Rows): Uint8Array {
  const texts = [...new Set(rows.flat())].filter(Boolean);
  const items = texts.map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`);
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': linksXml({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><bookViews><workbookView/></bookViews><sheets><sheet name="Pairs" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': linksXml({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
      sharedStrings: 'sharedStrings.xml',
    }),
    'xl/worksheets/sheet1.xml': sheetXml(rows, new Map(texts.map((text, at) => [text, at]))),
    'xl/styles.xml': STYLES,
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${items.join('')}</sst>`,
  };
  const head = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(head + xml)])),
  );
}

function linksXml(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="${LINKS}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`;
}

function sheetXml(rows: Rows, places: ReadonlyMap<string, number>): string {
  const widths = [WIDTHS.least];
  const lines = rows.map((row, index) => {
    const cells = row.map((text, column) => {
      widths[column] = Math.max(widths[column] ?? WIDTHS.least, text.length + 2);
      const address = `${lettersOf(column)}${index + 1}`;
      return (
        text && `<c r="${address}" s="${index ? PLAIN : BOLD}" t="s"><v>${places.get(text)}</v></c>`
      );
    });
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  const columns = widths.map(
    (width, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${Math.min(width, WIDTHS.most)}" style="${PLAIN}" customWidth="1"/>`,
  );
  return `<worksheet xmlns="${MAIN}">
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${columns.join('')}</cols>
<sheetData>${lines.join('')}</sheetData>
</worksheet>`;
}

/** `AB` for 27. */
function lettersOf(column: number): string {
  const before = column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

/** What XML can't hold or would change is written as in `_x000D_`, and so is a `_` that looks so. */
function escaped(text: string): string {
  return text
    .replace(
      /_(?=x[\da-fA-F]{4})|[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
