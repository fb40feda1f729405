import { create } from '../../dom/nodes.js';

/** Asks for files. An empty `accept` offers all, since iOS greys out endings that it doesn't know. */
export function chooseFiles(
  options: { accept?: string; multiple?: boolean },
  onChosen: (files: [File, ...File[]]) => void,
): void {
  const input = create('input', { type: 'file', id: 'chooser', hidden: true, ...options });
  // Safari forgets an input that is not in the page.
  document.getElementById('chooser')?.remove();
  document.body.append(input);
  input.addEventListener('change', () => {
    const [first, ...rest] = input.files ?? [];
    if (first) onChosen([first, ...rest]);
  });
  input.click();
}
