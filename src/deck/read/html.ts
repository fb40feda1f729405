import { decodeHTML } from 'entities/decode';
import { type Script, smallLetters } from './small-letters.js';

/** The words of a field, without its formatting, its media or the readings above its letters. */
export function wordsOfHtml(html: string): string {
  const text = html
    .replace(/<!--[^<>]*-->|<(style|script)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<(?!\/?(?:su[bp]|r[tpb]|ruby)\b)\/?[a-z][^<>]*>/gi, '')
    .replace(/<r[tp]\b[^<>]*>[^<]*/gi, '')
    .replace(/<(su[bp])\b[^<>]*>([^<]*)/gi, (_, tag: string, inner: string) =>
      smallLetters(decodeHTML(inner), tag.toLowerCase() as Script).replace(
        /[&<]/g,
        (sign) => `&#${sign.charCodeAt(0)};`,
      ),
    )
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(text);
}
