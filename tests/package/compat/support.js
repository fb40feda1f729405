import { createRequire } from 'node:module';

/** MDN's browser-compat-data. */
export const bcd = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether a feature of that data works with no flag or prefix in each of these browser versions. */
export function isSupported(feature, versions) {
  return Object.entries(versions).every(([browser, version]) =>
    [feature.__compat.support[browser] ?? []].flat().some((note) => worksIn(note, version)),
  );
}

function worksIn({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  // A version may be written "≤37", "preview" or `false`.
  const number = (text) => Number.parseFloat(String(text).replace('≤', ''));
  if (flags || prefix || alternative_name || number(version_removed) <= version) return false;
  return number(version_added) <= version;
}

/** Every feature under a node of that data, as [path, feature]. */
export function featuresUnder(node, path) {
  return Object.entries(node)
    .filter(([key]) => key !== '__compat')
    .flatMap(([key, child]) => [
      ...(child.__compat ? [[`${path}.${key}`, child]] : []),
      ...featuresUnder(child, `${path}.${key}`),
    ]);
}
