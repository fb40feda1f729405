/**
 * Runs in a page before its scripts, and takes away what the oldest browsers lack. A CSS feature
 * gets a name that no browser knows, so it fails as it would there, in `@supports` too.
 */
export function takeAwayNewFeatures() {
  const tooNew =
    /light-dark\(|\bround\(|(?<=\()from |:popover-open|:state\(|content-visibility|overflow-clip-margin|text-wrap|scrollbar-(width|color)/g;
  const aged = (css) =>
    css
      .replace(tooNew, (name) => name.replace(/\w/, 'unknown-$&'))
      .replace(/content:[^;}]+\/ ?""/g, '')
      .replaceAll('safe center', 'center');
  const wrap = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...texts) {
      return original.apply(this, texts.map(aged));
    };
  };
  wrap(CSSStyleSheet.prototype, 'replaceSync');
  wrap(CSS, 'supports');
  wrap(Element.prototype, 'matches');

  for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover'])
    delete HTMLElement.prototype[name];
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    if (name !== 'popover') setAttribute.call(this, name, value);
  };
  delete ElementInternals.prototype.states;
  delete Intl.Segmenter;
  delete URL.canParse;
}
