export const WORKBOOK_LIMITS = {
  sheets: 1000,
  /** Unpacked. 50,000 rows of three words, as Excel writes them, are about 9 MB. */
  partBytes: 16_000_000,
  /** All sheets share these, and only the ones in use are parsed, so there may be far more. */
  sharedBytes: 40_000_000,
  sharedStrings: 2_000_000,
  /** What is parsed for one sheet, with its styles and strings. */
  xmlBytes: 20_000_000,
  xmlTags: 800_000,
  /** Attributes, pieces of text and references such as `&amp;`. */
  xmlValues: 1_500_000,
  /** Different ones. Each new name is slow to store. */
  attributeNames: 2000,
  depth: 32,
  /** With the empty ones to the left of a row's last. */
  cells: 2_000_000,
  characters: 4_000_000,
  /** These three are about Excel's own. */
  styles: 65_536,
  cellCharacters: 32_767,
  formatCharacters: 255,
  /** About 15,000 cells in common formats. `Formats` says how it is counted. */
  formatWork: 500_000,
} as const;
