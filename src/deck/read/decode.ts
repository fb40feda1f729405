import { detect } from 'chardet';
import { GameError } from '../../common/game-error.js';

export function decode(
  bytes: Uint8Array,
  label = detect(bytes) ?? 'utf-8',
): { text: string; encoding: string } {
  try {
    const decoder = new TextDecoder(label);
    // Streaming, because some versions of Node otherwise read Windows-1252 as Latin-1.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return { text, encoding: decoder.encoding };
  } catch {
    throw new GameError(
      'invalid-encoding',
      `The encoding "${label}" can't be read. Use one such as utf-8, utf-16le or windows-1250.`,
    );
  }
}
