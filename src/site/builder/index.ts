// The embed builder. It is a script of its own, so that players don't load a CSV library.
import { create, setAttribute } from '../../dom/nodes.js';
import { find } from '../page.js';
import { checkSize, decode } from './decode.js';
import { downloadPage } from './download.js';
import { fieldOf, readForm } from './form.js';
import { type Embed, scriptsFor, snippetFor } from './snippet.js';

const section = document.getElementById('build') as HTMLElement;
const form = find(section, 'form');
const preview = find(section, 'match-game');
const field = (name: string): HTMLInputElement => fieldOf(form, name);
const loadedScripts = new Set(['match-game.js']);
/** `undefined` while the form has a fault, so that a stale game can't be copied. */
let embed: Embed | undefined;

function say(name: 'problem' | 'notes' | 'done', ...lines: string[]): void {
  section.querySelector(`.${name}`)?.replaceChildren(...lines.map((line) => create('p', {}, line)));
}

function update(): void {
  say('done');
  try {
    const { embed: described, notes } = readForm(form);
    const count = described.pairs.length;
    embed = described;
    say('problem');
    say(
      'notes',
      count
        ? `${count} ${count === 1 ? 'pair' : 'pairs'}.`
        : 'With no pairs, the game uses colours.',
      ...notes,
    );
    showPreview(described);
  } catch (error) {
    embed = undefined;
    say('notes');
    say('problem', (error as Error).message);
  }
  field('snippet').value = embed ? snippetFor(embed, field('folder').value) : '';
  for (const name of ['copy', 'download']) field(name).disabled = !embed;
  field('colours').disabled = Boolean(embed?.pairs.length);
}

function showPreview(shown: Embed): void {
  for (const name of ['seed', 'rows', 'columns', 'variant', 'symbols', 'conceal', 'lang', 'dir']) {
    setAttribute(preview, name, shown.attributes[name]);
  }
  preview.pairs = shown.pairs.length ? shown.pairs : null;
  const links = scriptsFor(shown).map((path) =>
    create('a', { href: `dist/${path}`, download: true }, path),
  );
  section
    .querySelector('.scripts')
    ?.replaceChildren(...links.flatMap((link) => [' and ', link]).slice(1));
  const missing = scriptsFor(shown).filter((path) => !loadedScripts.has(path));
  for (const path of missing) {
    loadedScripts.add(path);
    document.head.append(create('script', { src: `dist/${path}` }));
  }
}

/** A file that can't be read leaves the typed pairs as they were. */
async function openFile(): Promise<void> {
  const file = field('file').files?.[0];
  if (!file) return;
  try {
    checkSize(file.size);
    const { text, isGuess } = decode(
      new Uint8Array(await file.arrayBuffer()),
      field('encoding').value,
    );
    if (!text.trim()) throw new RangeError('This file is empty.');
    field('pairs').value = text;
    setAttribute(field('encoding').parentElement as Element, 'hidden', !isGuess);
    update();
  } catch (error) {
    say('problem', `${file.name}: ${(error as Error).message}`);
  }
}

async function copySnippet(): Promise<void> {
  try {
    await navigator.clipboard.writeText(field('snippet').value);
    say('done', 'Copied.');
  } catch {
    field('snippet').select();
    say('done', 'Copy the selected text.');
  }
}

form.addEventListener('input', ({ target }) => {
  if (target === field('file') || target === field('encoding')) void openFile();
  else update();
});
// Otherwise choosing the same file again, after mending it, would be no change.
field('file').addEventListener('click', () => {
  field('file').value = '';
});
field('copy').addEventListener('click', copySnippet);
field('download').addEventListener('click', () => {
  const title = field('title').value.trim() || 'Matching game';
  if (embed) downloadPage(embed, title).catch((error: Error) => say('done', error.message));
});
update();
