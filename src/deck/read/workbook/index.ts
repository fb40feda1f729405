// Reads .xlsx (ECMA-376) sparsely: the cost follows what a sheet holds, not where it lies.
import { quoted, unreadable } from '../reading.js';
import { damaged, xmlWalker } from '../xml.js';
import { readBook } from './book.js';
import { WORKBOOK_LIMITS } from './limits.js';
import { Parts } from './parts.js';
import { SharedStrings } from './shared-strings.js';
import { readSheet, type Shared, type Sheet } from './sheet.js';
import { readStyles } from './styles.js';

export type { Sheet };

export interface Workbook {
  /** The visible worksheets: the active one, then the others in the order of their tabs. */
  readonly names: readonly string[];
  /** Unpacks and reads this sheet alone, as the teacher sees it. */
  sheet(name: string): Sheet;
}

export function openWorkbook(zip: Uint8Array): Workbook {
  const parts = new Parts(zip);
  const { sheets, stylesPath, stringsPath, isFrom1904 } = readBook(parts);
  let shared: Shared | undefined;
  return {
    names: [...sheets.keys()],
    sheet(name) {
      const path = sheets.get(name);
      if (!path) throw unreadable(`The workbook has no visible sheet named ${quoted(name)}.`);
      const xml = parts.xmlOf(path, `the sheet ${quoted(name)}`);
      if (!xml) throw damaged();
      const walk = xmlWalker();
      shared ??= {
        styles: readStyles(parts.xmlOf(stylesPath, "the workbook's list of styles"), walk),
        strings: new SharedStrings(
          parts.xmlOf(stringsPath, "the workbook's text", WORKBOOK_LIMITS.sharedBytes),
        ),
        isFrom1904,
      };
      return readSheet(name, xml, shared, walk);
    },
  };
}
