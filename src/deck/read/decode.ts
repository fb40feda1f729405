import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { GameError } from '../../common/game-error.js';

/** What computers save lists in. With DOS and mainframes among them, a short list is often mistaken. */
export const ENCODINGS = {
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode, from Excel',
  'utf-16be': 'Unicode, from a Mac',
  'windows-1252': 'Western European',
  macroman: 'Western, old Mac',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic, old Unix',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  cp874: 'Thai',
  cp932: 'Japanese',
  'euc-jp': 'Japanese, old Unix',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  cp949: 'Korean',
};

function encodingOf(bytes: Uint8Array): string {
  const includeEncodings = [...Object.keys(ENCODINGS), 'ascii', 'utf-8-sig', 'utf-16'];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  const name = (encoding ?? 'utf-8').toLowerCase().replace(/-sig$|-(?=[lb]e$)/, '');
  if (name === 'ascii') return 'utf-8';
  // jschardet has one name for both orders of bytes.
  return name === 'utf-16' ? (bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le') : name;
}

export function decode(
  bytes: Uint8Array,
  encoding = encodingOf(bytes),
): { text: string; encoding: string } {
  if (iconv.encodingExists(encoding)) return { text: iconv.decode(bytes, encoding), encoding };
  throw new GameError(
    'invalid-encoding',
    `The encoding "${encoding}" can't be read. Use one such as utf-8, utf-16le or windows-1250.`,
  );
}
