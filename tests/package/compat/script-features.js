import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { cssFeatures } from './css-features.js';
import { bcd, isSupported } from './support.js';

const globals = { ...bcd.api.Window, ...bcd.api, ...bcd.javascript.builtins };
const interfaces = [bcd.api, bcd.javascript.builtins, bcd.javascript.builtins.Intl];

/** Each member's name, with the features of that name on every interface. */
const members = new Map();
for (const [key, feature] of interfaces.flatMap(Object.values).flatMap(Object.entries)) {
  if (feature.__compat) members.set(key, [...(members.get(key) ?? []), feature]);
}

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const isSheet = (text) => typeof text === 'string' && /^[^{}]+\{.*[\w-]:.*\}$/s.test(text);

/**
 * The names of what a script and its style sheets use, and one of these browser versions lacks.
 * A script has no types, so a member such as `.showPopover` counts only if it is too new on every
 * interface that has it, and the script gives nothing of its own that name. A plain word such as
 * `.node` counts only where it is called.
 */
export function tooNewIn(script, versions) {
  const used = [];
  const read = new Set();
  const defined = new Set();
  // All of ES2022 is in those versions, so newer syntax throws.
  full(parse(script, { ecmaVersion: 2022 }), (node) => {
    const { type, name, object, property, key, left } = node;
    const text = type === 'TemplateLiteral' ? node.quasis[0].value.cooked : node.value;
    if (isSheet(text)) used.push(...cssFeatures(text));
    if (type === 'Identifier' && name.length > 3) used.push([name, own(globals, name)]);
    if (type === 'CallExpression' && !own(globals, node.callee.object?.name))
      read.add(node.callee.property?.name);
    if (key) defined.add(key.name);
    if (type === 'AssignmentExpression') defined.add(left.property?.name);
    if (type !== 'MemberExpression' || node.computed || property.type !== 'Identifier') return;
    const owner = own(globals, object.name);
    const feature = own(owner, `${property.name}_static`) ?? own(owner, property.name);
    if (feature) used.push([`${object.name}.${property.name}`, feature]);
    else if (/[A-Z]/.test(property.name)) read.add(property.name);
  });
  const isTooNew = (feature) => feature?.__compat && !isSupported(feature, versions);
  return new Set([
    ...used.filter(([, feature]) => isTooNew(feature)).map(([name]) => name),
    ...[...read]
      .filter((name) => !defined.has(name) && members.get(name)?.every(isTooNew))
      .map((name) => `.${name}`),
  ]);
}
