/** `HTMLElement`, or a stand-in that lets a server import the classes. */
export const SafeHTMLElement: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** Does nothing on a server, or for a tag that an earlier copy of the script has registered. */
export function register(elements: Record<string, CustomElementConstructor>): void {
  const registry: CustomElementRegistry | undefined = globalThis.customElements;
  for (const [tag, element] of Object.entries(elements)) {
    if (!registry?.get(tag)) registry?.define(tag, element);
  }
}

/** A property set before the script loaded hides the class's setter until it is set again. */
export function upgradeProperties(element: HTMLElement): void {
  for (const [name, value] of Object.entries(element)) {
    if (name in Object.getPrototypeOf(element)) {
      Reflect.deleteProperty(element, name);
      Reflect.set(element, name, value);
    }
  }
}
