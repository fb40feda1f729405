import { strFromU8 } from 'fflate';
import { GameError } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { checkDeck, ROUND_SIZES } from '../deck.js';
import { boundedJson } from '../json.js';
import { MAX_PAIRS } from '../pairs.js';
import { MAX_TEXT_LENGTH } from '../sides.js';
import { unpack } from './archive.js';
import { fieldsOf, PackageMedia, textOf } from './h5p-media.js';
import { wordsOfHtml } from './html.js';
import { checkCount, checkSize, LIMITS } from './limits.js';
import { type LeftOut, type Reading, type Row, unreadable } from './reading.js';

/** Reads an H5P Memory Game. Its libraries, which are scripts, are never unpacked. */
export function readH5p(zip: Uint8Array): Reading {
  const files = unpack(zip, LIMITS.unpackedBytes, (name) => /^(h5p\.json$|content\/)/.test(name));
  const about = jsonIn(files['h5p.json'], 'h5p.json');
  if (about.mainLibrary !== 'H5P.MemoryGame') {
    const kind = textOf(about.mainLibrary) || 'of no known kind';
    throw unreadable(`This H5P package is ${kind}. Only a Memory Game can be read.`);
  }
  const content = jsonIn(files['content/content.json'], 'content/content.json');
  const cards: unknown[] = Array.isArray(content.cards) ? content.cards : [];
  checkCount(cards.length, MAX_PAIRS, 'The package', 'cards');

  const media = new PackageMedia(files);
  const table: Row[] = [];
  const leftOut: LeftOut[] = [];
  const pairs: object[][] = [];
  const unnamed: number[] = [];
  for (const [index, entry] of cards.entries()) {
    const line = index + 1;
    // In the first versions a card was only its picture.
    const card = fieldsOf(entry).path ? { image: entry } : fieldsOf(entry);
    const first = { image: card.image, audio: card.audio, alt: wordsOf(card.imageAlt) };
    // A match is a picture, a sound or both. A card with none is paired with a copy of itself.
    const hasMatch = fieldsOf(card.match).path || fieldsOf([card.matchAudio].flat()[0]).path;
    const second = hasMatch
      ? { image: card.match, audio: card.matchAudio, alt: wordsOf(card.matchAlt) }
      : first;
    const cells = [first.alt, second.alt];
    table.push({ line, cells });
    const sides = [first, second].map(({ image, audio, alt }) => ({
      image: media.urlOf(image, 'image'),
      audio: media.urlOf(audio, 'audio'),
      alt: alt || `Card ${line}`,
    }));
    if (sides.every(({ image, audio }) => image || audio)) {
      // H5P shows the description once the pair is found.
      const note = wordsOf(card.description);
      pairs.push(note ? [...sides, { note }] : sides);
      if (!cells.every(Boolean)) unnamed.push(line);
    } else {
      const text = cells.filter(Boolean).join(' / ') || `Card ${line}`;
      leftOut.push({ line, text, reason: 'a side has no picture or sound in the package' });
    }
  }

  const look = fieldsOf(content.lookNFeel);
  const accent = /^#[\da-f]{6}$/i.exec(textOf(look.themeColor))?.[0];
  const feedback = wordsOf(fieldsOf(content.l10n).feedback);
  const backImage = media.urlOf(look.cardBack, 'image');
  media.credit({ ...about, version: about.licenseVersion, author: authorsOf(about) });
  const credits = media.credits();
  const deck = {
    title: wordsOf(about.title),
    pairs,
    variant: 'memory',
    roundSize: roundSizeOf(content, cards.length),
    colors: accent && { accent },
    backImage,
    closing: feedback && { text: feedback },
    credits: credits.length ? credits : undefined,
  };
  const notes = media.notes();
  if (unnamed.length)
    notes.push(`These cards have no alt text, and are named by number: ${unnamed.join(', ')}.`);
  return { table, deck: pairs.length ? checkDeck(deck) : null, leftOut, notes };
}

/** H5P deals this many of its pairs, if that is over two and not all. A lesson deals rounds. */
function roundSizeOf({ behaviour }: Record<string, unknown>, count: number): number | undefined {
  const given = fieldsOf(behaviour).numCardsToUse;
  const size = typeof given === 'string' ? Number(given) : given;
  return isInRange(size, 3, count - 1) ? Math.min(size, ROUND_SIZES.most) : undefined;
}

/** H5P stores text with HTML's escapes. */
function wordsOf(value: unknown): string {
  return wordsOfHtml(textOf(value)).trim().slice(0, MAX_TEXT_LENGTH);
}

function authorsOf({ authors }: Record<string, unknown>): string {
  const names = Array.isArray(authors) ? authors.map((each) => textOf(fieldsOf(each).name)) : [];
  return names.filter(Boolean).join(', ');
}

function jsonIn(bytes: Uint8Array | undefined, name: string): Record<string, unknown> {
  if (!bytes) throw unreadable(`This H5P package has no ${name}.`);
  checkSize(bytes.length, LIMITS.listBytes, `The package's ${name}`);
  try {
    return fieldsOf(boundedJson(strFromU8(bytes)));
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw unreadable(`This H5P package's ${name} is damaged.`);
  }
}
