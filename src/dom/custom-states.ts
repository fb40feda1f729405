/** Returns a function that makes an element match `:state(name)`. Old browsers have no such selector. */
export function stateShower(element: HTMLElement): (state: string | undefined) => void {
  const states = CSS.supports('selector(:state(a))') ? element.attachInternals().states : undefined;
  return (state) => {
    if (state && states?.has(state)) return;
    states?.clear();
    if (state) states?.add(state);
  };
}
