import { create } from './nodes.js';

/** Gives `false` if the browser refuses. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A plain http site has only the older way.
    const { activeElement: outer } = document;
    const focused = outer?.shadowRoot?.activeElement ?? outer;
    const box = create('textarea', { readonly: true }, text);
    box.style.cssText = 'position:fixed;opacity:0';
    outer?.after(box);
    box.select();
    const isCopied = document.execCommand('copy');
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}
