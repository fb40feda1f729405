import { create } from '../../dom/nodes.js';
import { type Embed, pageFor, scriptsFor } from './snippet.js';

async function builtFile(path: string): Promise<string> {
  const response = await fetch(`dist/${path}`).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new Error(
    `dist/${path} could not be read. Open this page from a server, as npm start does.`,
  );
}

/** Saves one HTML file that holds the game, its scripts and its pairs. */
export async function downloadPage(embed: Embed, title: string): Promise<void> {
  const [notices, ...scripts] = await Promise.all(
    ['NOTICES.txt', ...scriptsFor(embed)].map(builtFile),
  );
  // XState is the only library in these scripts.
  const licence =
    notices?.split(/^(?=== )/m).find((notice) => notice.startsWith('== xstate')) ?? '';
  const page = new Blob([pageFor(embed, { title, scripts, licence })], { type: 'text/html' });
  const name =
    title
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'game';
  const href = URL.createObjectURL(page);
  create('a', { href, download: `${name}.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
