import { strFromU8 } from 'fflate';
import { namesIn, unpack } from './archive.js';
import { decode } from './decode.js';
import { readH5p } from './h5p.js';
import { checkSize, LIMITS } from './limits.js';
import { type Choices, type Reading, unreadable } from './reading.js';
import { readSaved } from './saved.js';
import { readWorkbook } from './sheets.js';
import { readText } from './text.js';

const otherFormats = [
  ['\xd0\xcf\x11\xe0', 'an older Office file, or one with a password'],
  ['%PDF', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF8', 'a picture'],
  ['\x1f\x8b', 'compressed with gzip'],
] as const;

const otherArchives = [
  [/^collection\.anki2/, 'an Anki package. In Anki, export "Notes in Plain Text"'],
  [/^word\//, 'a Word document. Copy its list, and paste or save that as text'],
  [/^content\.xml$/, 'an OpenDocument file. Save it as .xlsx or CSV'],
  [/^Index\/.*\.iwa$/, 'from Numbers or Pages. Export it as .xlsx or CSV'],
] as const;

/** Files are told apart by what they hold, because their names are often wrong. */
export function readFile(name: string, bytes: Uint8Array, choices: Choices): Reading {
  checkSize(bytes.length, LIMITS.fileBytes, 'The file');
  const start = strFromU8(bytes.subarray(0, 8), true);
  if (start.startsWith('PK\x03\x04')) return readArchive(bytes, choices);
  const [, format] = otherFormats.find(([signature]) => start.startsWith(signature)) ?? [];
  if (format) throw unreadable(`This file is ${format}. Save the list as .xlsx, CSV or text.`);

  // Decks, pages and glossaries are written in UTF-8, and with their media may be far larger than a list.
  const hasMedia = /\.(json|html?|xml)$/i.test(name) || /^(\{\s*"|<!doc|<\?xml)/i.test(start);
  if (!hasMedia) checkSize(bytes.length, LIMITS.listBytes, 'The list');
  const isLarge = bytes.length > LIMITS.listBytes;
  const { text, encoding } = decode(bytes, choices.encoding ?? (isLarge ? 'utf-8' : undefined));
  const reading = readText(text, choices, name);
  const isGuess = !choices.encoding && !encoding.startsWith('utf');
  if (reading.isSaved && !isGuess) return reading;
  const notes = isGuess ? [`The encoding is taken to be ${encoding}. Check the accents.`] : [];
  return { ...reading, encoding, notes: [...notes, ...reading.notes] };
}

function readArchive(zip: Uint8Array, choices: Choices): Reading {
  const names = namesIn(zip);
  if (names.includes('h5p.json')) return readH5p(zip);
  if (names.includes('xl/workbook.xml')) return readWorkbook(zip, choices);
  if (names.includes('imsmanifest.xml')) {
    const pages = unpack(zip, LIMITS.fileBytes, (name) => name === 'index.html');
    const html = new TextDecoder().decode(pages['index.html']);
    const reading = html.includes('<match-') && readSaved(html);
    if (reading) return reading;
  }
  const [, kind = 'an archive with no workbook, H5P Memory Game or lesson in it'] =
    otherArchives.find(([pattern]) => names.some((name) => pattern.test(name))) ?? [];
  throw unreadable(`This file is ${kind}.`);
}
