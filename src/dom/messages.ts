export type Texts = Readonly<Record<string, string>>;
export type Values = Readonly<Record<string, string | number>>;

/** Fills each `{name}` in a message. An unknown name stays as it is. */
export function fillIn(message: string, values: Values = {}): string {
  return message.replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** Returns `known` if `next` has the same texts, so that nothing is drawn again for it. */
export function unlessSame<Messages extends Texts>(known: Messages, next: Messages): Messages {
  return JSON.stringify(known) === JSON.stringify(next) ? known : next;
}

/** Later layers win. A text that isn't a string is passed over, so that no label goes missing. */
export function layered<Messages extends object>(
  base: Messages,
  ...layers: (Partial<Messages> | Texts | null | undefined)[]
): Messages {
  const texts = layers
    .flatMap((layer) => Object.entries(layer ?? {}))
    .filter(([, text]) => typeof text === 'string');
  return { ...base, ...Object.fromEntries(texts) };
}
