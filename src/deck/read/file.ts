import { strFromU8 } from 'fflate';
import { namesIn, unpack } from './archive.js';
import { decode } from './decode.js';
import { readH5p } from './h5p.js';
import { checkSize, LIMITS } from './limits.js';
import { linesOf, readList } from './list.js';
import {
  type Choices,
  type Question,
  quoted,
  type Reading,
  tidyCell,
  unreadable,
} from './reading.js';
import { readSaved } from './saved.js';
import { readWorkbook } from './workbook.js';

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
export async function readFile(
  name: string,
  bytes: Uint8Array,
  choices: Choices,
): Promise<Reading> {
  checkSize(bytes.length, LIMITS.fileBytes, 'The file');
  const start = strFromU8(bytes.subarray(0, 8), true);
  if (start.startsWith('PK\x03\x04')) return readArchive(bytes, choices);
  const [, format] = otherFormats.find(([signature]) => start.startsWith(signature)) ?? [];
  if (format) throw unreadable(`This file is ${format}. Save the list as .xlsx, CSV or text.`);

  // Decks and pages are written in UTF-8, and with their media may be far larger than a list.
  const isSaved = /\.(json|html?)$/i.test(name) || /^(\{\s*"|<!doc)/i.test(start);
  if (!isSaved) checkSize(bytes.length, LIMITS.listBytes, 'The list');
  const { text, encoding } = decode(bytes, choices.encoding ?? (isSaved ? 'utf-8' : undefined));
  const question = choices.encoding ? undefined : askAboutEncoding(bytes, text, encoding);
  const saved = readSaved(text);
  if (saved && !text.includes('\ufffd')) return saved;
  const reading = saved ?? readList(text, choices);
  const isGuess = !choices.encoding && !encoding.startsWith('utf') && /\P{ASCII}/u.test(text);
  const notes = isGuess ? [`The encoding is taken to be ${encoding}. Check the accents.`] : [];
  return {
    ...reading,
    encoding,
    notes: [...notes, ...reading.notes],
    ...(question && { question }),
  };
}

async function readArchive(zip: Uint8Array, choices: Choices): Promise<Reading> {
  const names = namesIn(zip);
  if (names.includes('h5p.json')) return readH5p(zip);
  if (names.includes('xl/workbook.xml')) return readWorkbook(zip, choices);
  if (names.includes('imsmanifest.xml')) {
    const pages = unpack(zip, LIMITS.unpackedBytes, (name) => name === 'index.html');
    const html = strFromU8(pages['index.html'] ?? new Uint8Array());
    const reading = html.includes('<match-') && readSaved(html);
    if (reading) return reading;
  }
  const [, kind = 'an archive with no workbook, H5P Memory Game or lesson in it'] =
    otherArchives.find(([pattern]) => names.some((name) => pattern.test(name))) ?? [];
  throw unreadable(`This file is ${kind}.`);
}

/** What no one types: a lost letter, NULs between letters, or runs such as "Ã¤", "Å‚" and "â€™". */
const garbled = /\ufffd|\0.\0.\0|[ÂÃÄÅĂĹ][\x80-\xbf€‚„†‡ˆ‰‹›™ŠšŒœŽžŸ˜ˇ˘˛˝]|[ÃĂ][–—“”ź]|â[€‚†ˆ]/;

function askAboutEncoding(bytes: Uint8Array, text: string, encoding: string): Question | undefined {
  // Accents that are sound UTF-8 too can be read in two ways, whatever they look like.
  const isAmbiguous = encoding !== 'utf-8' && !strFromU8(bytes).includes('\ufffd');
  const at = text.search(isAmbiguous ? /\0|\P{ASCII}/u : garbled);
  if (at < 0) return undefined;
  const line = linesOf(text.slice(0, at + 1)).length;
  const sample = quoted(tidyCell(linesOf(text)[line - 1] ?? ''));
  const message = `Line ${line}, ${sample}, looks garbled when it is read as ${encoding}. Choose the encoding.`;
  return { line, message, choice: 'encoding' };
}
