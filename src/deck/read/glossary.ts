// The XML that Moodle exports from a glossary. An entry's keywords count as right answers too.
import { wordsOfHtml } from './html.js';
import { type Choices, type Reading, type SourceRow, tidyCell, unreadable } from './reading.js';
import { readTable } from './table.js';
import { xmlWalker } from './xml.js';

const FORMAT_PLAIN = '2';

export const isXml = (text: string): boolean => /^\s*<(\?xml |GLOSSARY>|quiz>)/.test(text);

export function readGlossary(xml: string, choices: Choices): Reading {
  if (!/<GLOSSARY[\s>]/.test(xml)) {
    const advice = /<quiz[\s>]/.test(xml) ? ' In Moodle, export questions in the GIFT format.' : '';
    throw unreadable(`This XML is not a Moodle glossary.${advice}`);
  }
  const rows: SourceRow[] = [];
  let title = '';
  let entry: Record<string, string> = {};
  xmlWalker('The glossary')(xml, {
    open(name) {
      if (name === 'ENTRY') entry = {};
    },
    text(text, name, parent) {
      const key = name === 'NAME' ? parent : parent === 'ENTRY' && name;
      if (key === 'INFO') title += text;
      else if (key) entry[key] = (entry[key] ?? '') + text;
    },
    close(name) {
      if (name === 'ALIAS') entry.ALIAS += ';';
      if (name !== 'ENTRY') return;
      const { CONCEPT = '', DEFINITION = '', FORMAT, ALIAS = '' } = entry;
      const definition = FORMAT === FORMAT_PLAIN ? DEFINITION : wordsOfHtml(DEFINITION);
      rows.push({ line: rows.length + 1, text: CONCEPT, cells: [CONCEPT, ALIAS, definition] });
    },
  });
  const roles = new Map([[1, 'also' as const]]);
  const traits = { roles, title: tidyCell(title) || undefined, isMarked: true };
  return readTable(rows, choices, traits);
}
