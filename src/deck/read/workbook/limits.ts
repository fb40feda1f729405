export const WORKBOOK_LIMITS = {
  sheets: 1000,
  /** Unpacked. 50,000 rows of three words, as Excel writes them, are about 9 MB. */
  partBytes: 16_000_000,
  /** All sheets share these, and only the ones in use are parsed, so there may be far more. */
  sharedBytes: 40_000_000,
  sharedStrings: 2_000_000,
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
