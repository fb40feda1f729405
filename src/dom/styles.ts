import cardCss from './card.css';

const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Styles a shadow root with sheets that are parsed once a document and pass a strict CSP.
 * Call it on every connect: a move to another document drops adopted sheets.
 */
export function adoptStyles(root: ShadowRoot, ...texts: string[]): void {
  const page = root.ownerDocument;
  if (page.defaultView && !root.adoptedStyleSheets.length)
    root.adoptedStyleSheets = texts.map((text) => sheetOf(page, text));
}

/** The page must have a window. */
export function sheetOf(page: Document, text: string): CSSStyleSheet {
  const sheets = sheetsByDocument.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  let sheet = sheets.get(text);
  if (!sheet) {
    sheet = new (page.defaultView as typeof window).CSSStyleSheet();
    sheet.replaceSync(CSS.supports('color', 'light-dark(red,red)') ? text : inLightColours(text));
    sheets.set(text, sheet);
  }
  return sheet;
}

/** For Safari before 17.5. A mix with 100% of its first colour is that colour, however it is nested. */
function inLightColours(text: string): string {
  return `${text.replaceAll('light-dark(', 'color-mix(in srgb,100% ')}.card{color-scheme:light}`;
}

/** The shared look, themed by `--<prefix>-surface` and its fellows. */
export function cardStyles(prefix: string): string {
  return cardCss.replaceAll('--game-', `--${prefix}-`);
}
