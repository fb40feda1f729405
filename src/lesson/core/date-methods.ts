// ts-fsrs puts four methods of its own on every Date as it loads, over any that the page has. Import
// this before it, and call `restoreDateMethods` after.
const before = Object.getOwnPropertyDescriptors(Date.prototype);

export function restoreDateMethods(): void {
  for (const name of Object.getOwnPropertyNames(Date.prototype))
    if (!(name in before)) Reflect.deleteProperty(Date.prototype, name);
  Object.defineProperties(Date.prototype, before);
}
