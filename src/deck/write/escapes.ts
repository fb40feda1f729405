/** Markup, what template engines and site builders expand, and all that depends on a charset. */
const UNSAFE = /[&<>"'{}[\]$%`]|[^ -~]/gu;

/** For text and quoted attributes. It is ASCII, so it reads the same in any encoding. */
export function escapedHtml(text: string): string {
  return text.replace(UNSAFE, (character) => `&#${character.codePointAt(0)};`);
}

/** Reads the references that we write, and those that a browser writes when it saves a page. */
export function unescapedHtml(html: string): string {
  const named: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };
  return html.replace(/&(?:#(\d{1,6})|(amp|lt|gt|quot|nbsp));/g, (_, code, name) =>
    code ? String.fromCodePoint(Number(code)) : (named[name] as string),
  );
}

/** ASCII JSON on one line, which can't end its `<script>`. No two brackets touch. */
export function escapedJson(value: unknown): string {
  if (typeof value === 'string') {
    const escapeUnit = (unit: string): string =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const text = value
      .replaceAll('\\', '\\\\')
      .replace(UNSAFE, (character) => character.split('').map(escapeUnit).join(''));
    return `"${text}"`;
  }
  if (Array.isArray(value)) return `[ ${value.map(escapedJson).join(', ')} ]`;
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, each]) => `"${key}": ${escapedJson(each)}`);
  return `{ ${entries.join(', ')} }`;
}
