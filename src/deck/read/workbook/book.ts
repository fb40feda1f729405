import { checkCount } from '../limits.js';
import { type Attributes, damaged, isOn, xmlWalker } from '../xml.js';
import { WORKBOOK_LIMITS } from './limits.js';
import { type Parts, pathOfKind } from './parts.js';
import { unescaped } from './rich-text.js';

export interface Book {
  /** The path of each visible worksheet by its name, the active one first. */
  readonly sheets: ReadonlyMap<string, string>;
  readonly stylesPath: string | undefined;
  readonly stringsPath: string | undefined;
  readonly isFrom1904: boolean;
}

/** What a workbook says about itself. No sheet is unpacked. */
export function readBook(parts: Parts): Book {
  const walk = xmlWalker();
  const path = pathOfKind(parts.linksOf('', walk), 'officeDocument') ?? 'xl/workbook.xml';
  const tabs: Attributes[] = [];
  let active: number | undefined;
  let isFrom1904 = false;
  walk(parts.xmlOf(path), {
    open(name, attributes, parent) {
      if (name === 'workbookPr') isFrom1904 ||= isOn(attributes.date1904);
      else if (name === 'workbookView') active ??= Number(attributes.activeTab ?? 0);
      else if (name === 'sheet' && parent === 'sheets')
        checkCount(tabs.push(attributes), WORKBOOK_LIMITS.sheets, 'The workbook', 'sheets');
    },
  });
  const links = parts.linksOf(path, walk);
  if (!tabs.length || !links.size) throw damaged();

  const sheets = new Map<string, string>();
  for (const tab of [tabs[active ?? 0] ?? {}, ...tabs]) {
    const [, id = ''] = Object.entries(tab).find(([key]) => key.endsWith(':id')) ?? [];
    const link = links.get(id);
    if (link?.kind === 'worksheet' && (tab.state ?? 'visible') === 'visible')
      sheets.set(unescaped(tab.name ?? ''), link.path);
  }
  const stylesPath = pathOfKind(links, 'styles');
  return { sheets, stylesPath, stringsPath: pathOfKind(links, 'sharedStrings'), isFrom1904 };
}
