import { bestFile, directionOf } from '../../common/language-tags.js';
import type { Deck } from '../deck.js';
import { storageKeyOf } from '../identity.js';
import { lessonMarkup } from './embedded.js';
import { escapedHtml } from './escapes.js';
import { titleOf } from './names.js';

/** The scripts that exports hold. The build writes it as `dist/lesson-runtime.json`. */
export interface Runtime {
  readonly lesson: string;
  /** The lesson, with the game for teams at one screen. */
  readonly page: string;
  readonly scorm: string;
  /** By language code. */
  readonly languages: Readonly<Record<string, string>>;
  /** Of the libraries in those scripts. */
  readonly licence: string;
}

/** Which language the deck's buttons need. English, and one that we don't have, need none. */
export function languageFileOf(
  { lang = '' }: Deck,
  { languages }: Pick<Runtime, 'languages'>,
): string | undefined {
  return bestFile(lang, Object.keys(languages));
}

/** One file that plays with no network and keeps the pupil's place. */
export function pageOf(deck: Deck, runtime: Runtime): string {
  return pageAround(
    lessonMarkup(deck, { 'storage-key': storageKeyOf(deck) }),
    [runtime.page],
    deck,
    runtime,
  );
}

/** Its key is used only with no platform: pupils share computers, and a platform tells them apart. */
export function scormPageOf(deck: Deck, runtime: Runtime): string {
  const lesson = lessonMarkup(deck, { 'data-storage-key': storageKeyOf(deck) });
  return pageAround(lesson, [runtime.lesson, runtime.scorm], deck, runtime);
}

function pageAround(lesson: string, codes: string[], deck: Deck, runtime: Runtime): string {
  const file = languageFileOf(deck, runtime);
  const language = file && runtime.languages[file];
  const scripts = [...(language ? [language] : []), ...codes].map(
    (code) => `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`,
  );
  const title = escapedHtml(titleOf(deck));
  return `<!doctype html>
<html lang="${escapedHtml(deck.lang ?? 'en')}" dir="${directionOf(file ?? 'en')}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
main { display: flex; flex-direction: column; gap: 8px; max-height: max(280px, 100svh - 16px); }
main > p { margin: 0; font: 700 15px system-ui, sans-serif; text-align: center; }
match-lesson { min-height: 0; }
main > a { align-self: center; color: inherit; font: 14px system-ui, sans-serif; }
@media (width < 700px), (height < 500px) { main > a { display: none; } }
[data-only-try]::part(start-over) { display: none; }
</style>
</head>
<body>
<main>
<h1>${title}</h1>
<noscript lang="en">This lesson needs JavaScript. Open the file in a web browser.</noscript>
${lesson}
</main>
${scripts.join('\n')}
<!--
${runtime.licence.replace(/-(?=-)/g, '- ')}
-->
</body>
</html>
`;
}
