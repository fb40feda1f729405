import { isGift, readGift } from './gift.js';
import { isXml, readGlossary } from './glossary.js';
import { checkSize, LIMITS } from './limits.js';
import { linesOf } from './lines.js';
import { readList } from './list.js';
import { isMarkdown, readMarkdown } from './markdown.js';
import { readPreamble } from './preamble.js';
import type { Choices, Reading } from './reading.js';
import { readSaved } from './saved.js';

/** Reads any text, by what it holds. Only Markdown may need its file's name to be known. */
export function readText(text: string, choices: Choices, name = ''): Reading {
  const saved = readSaved(text);
  if (saved) return saved;
  if (isXml(text)) return readGlossary(text, choices);
  checkSize(text.length, LIMITS.listBytes, 'The list');
  const lines = linesOf(text);
  if (readPreamble(lines).length || /\.[ct]sv$/i.test(name)) return readList(lines, choices);
  if (isGift(text)) return readGift(lines, choices);
  const read = /\.(md|markdown)$/i.test(name) || isMarkdown(lines) ? readMarkdown : readList;
  return read(lines, choices);
}
