import cardCss from './card.css';

const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Styles a shadow root with sheets that are parsed once a document and pass a strict CSP.
 * Call it on every connect: a move to another document drops adopted sheets.
 */
export function adoptStyles(root: ShadowRoot, ...texts: string[]): void {
  const page = root.ownerDocument;
  const view = page.defaultView;
  if (!view || root.adoptedStyleSheets.length) return;
  const sheets = sheetsByDocument.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  root.adoptedStyleSheets = texts.map((text) => {
    let sheet = sheets.get(text);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      sheets.set(text, sheet);
    }
    return sheet;
  });
}

/** The shared look, themed by `--<prefix>-surface` and its fellows. */
export function cardStyles(prefix: string): string {
  return cardCss.replaceAll('--game-', `--${prefix}-`);
}
