/**
 * Remembers which game was open: in the tab, for a reload or Back, and in the browser, for a tab
 * that has had none yet.
 */
export class Bookmark {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  read(): string | null {
    try {
      return sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** A game that the address names leaves the tab's mark alone, so that Back returns to that. */
  write(game: string, isInAddress: boolean): void {
    try {
      if (!isInAddress) sessionStorage.setItem(this.#key, game);
      localStorage.setItem(this.#key, game);
    } catch {
      // The newest seat is opened instead.
    }
  }
}
