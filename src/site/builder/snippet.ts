export interface Embed {
  /** A value of `true` is a bare attribute. */
  readonly attributes: Readonly<Record<string, string | true>>;
  readonly pairs: readonly (readonly [string, string])[];
}

/** Also escapes what template engines and site builders expand: braces, brackets and dollars. */
function escaped(text: string): string {
  return text.replace(/[&<>"'{}[\]$]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function gameMarkup({ attributes, pairs }: Embed): string {
  const settings = Object.entries(attributes)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escaped(value)}"`))
    .join('');
  const rows = pairs.map(([a, b]) => `    <dt>${escaped(a)}</dt> <dd>${escaped(b)}</dd>\n`);
  const list = rows.length ? `\n  <dl>\n${rows.join('')}  </dl>\n` : '';
  return `<match-game${settings}>${list}</match-game>`;
}

/** The scripts that an embed needs, as paths from `dist/`. */
export function scriptsFor({ attributes: { lang } }: Embed): string[] {
  return ['match-game.js', ...(lang && lang !== 'en' ? [`lang/${lang}.js`] : [])];
}

/** Markup to paste into a page. `folder` is where that site keeps the scripts. */
export function snippetFor(embed: Embed, folder: string): string {
  const base = folder.trim().replace(/([^/])$/, '$1/');
  const tags = scriptsFor(embed).map((path) => `<script src="${escaped(base + path)}"></script>\n`);
  return tags.join('') + gameMarkup(embed);
}

export interface PageParts {
  readonly title: string;
  /** The text of each of `scriptsFor(embed)`. */
  readonly scripts: readonly string[];
  readonly licence: string;
}

/** One file that plays with no network. */
export function pageFor(embed: Embed, { title, scripts, licence }: PageParts): string {
  const { lang = 'en' } = embed.attributes;
  const inline = scripts.map(
    (code) => `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`,
  );
  return `<!doctype html>
<html lang="${escaped(String(lang))}" dir="${lang === 'ar' ? 'rtl' : 'ltr'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<style>h1 { font: 700 22px system-ui, sans-serif; text-align: center; overflow-wrap: anywhere; }</style>
</head>
<body>
<main>
<h1 dir="auto">${escaped(title)}</h1>
${gameMarkup(embed)}
</main>
${inline.join('\n')}
<!--
${licence.replaceAll('--', '- -')}
-->
</body>
</html>
`;
}
