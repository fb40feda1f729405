/** An http or https address in full, or `undefined` for any other text. */
export function webAddress(text: string, base: string): string | undefined {
  // `URL.canParse` needs Safari 17.
  try {
    const { protocol, href } = new URL(text, base);
    return /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}
