export const MAX_TEXT_LENGTH = 1000;

/** It has at least one of `text`, `image` and `audio`, and `alt` if it has no `text`. */
export interface SideParts {
  readonly text?: string;
  readonly image?: string;
  readonly alt?: string;
  readonly audio?: string;
  /** The language of its words, such as `de` or `pt-BR`. */
  readonly lang?: string;
  /** In a deck, further answers that count as right. */
  readonly also?: readonly string[];
}

/** What one tile of a custom pair shows. */
export type Side = string | SideParts;

export function partsOf(side: Side): SideParts {
  return typeof side === 'string' ? { text: side } : side;
}

/** What a side is called aloud. */
export function wordsOf(side: Side): string {
  const { text, alt } = partsOf(side);
  return text && alt && alt !== text ? `${text}, ${alt}` : (text ?? alt ?? '');
}

/** A tidy copy, or `undefined` for a side that lacks something or has too long a text. */
export function tidySide(side: unknown): Side | undefined {
  if (typeof side !== 'object') return tidyText(side) || undefined;
  const given: { [Part in keyof SideParts]?: unknown } = side ?? {};
  const [text, alt, lang] = [given.text, given.alt, given.lang].map(tidyText);
  const [image, audio] = [given.image, given.audio].map((url) => typeof url === 'string' && url);
  if (text === undefined || alt === undefined || !(text || (alt && (image || audio)))) return;
  const parts = Object.entries({ text, image, alt, audio, lang });
  return Object.fromEntries(parts.filter(([, part]) => part));
}

/** Empty for no text, and `undefined` for one that is too long. */
function tidyText(value: unknown): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return text.length > MAX_TEXT_LENGTH ? undefined : text.replace(/\s+/g, ' ').trim();
}

/**
 * The same for sides that a player can't tell apart. It leaves out how accents are encoded,
 * invisible characters, and a sound that comes with something to see.
 */
export function appearanceOf(side: Side): string {
  const { text = '', image, audio } = partsOf(side);
  return `${text.replace(/\p{DI}/gu, '').normalize()}\n${image ?? (text ? '' : audio)}`;
}
