import { find, parse, walk } from 'css-tree';
import { bcd, featuresUnder } from './support.js';

const features = new Map(featuresUnder(bcd.css, 'css'));
const types = [...features.keys()].filter((path) => path.startsWith('css.types.'));
const isSlash = ({ type, value }) => type === 'Operator' && value === '/';

/** A function is filed under its type, as `css.types.color.lch` is. The shortest path is its own. */
function functionPath(name) {
  return types.filter((path) => path.endsWith(`.${name}`)).sort((a, b) => a.length - b.length)[0];
}

function unitPath(unit) {
  if (unit.startsWith('cq')) return 'css.types.length.container_query_length_units';
  const size = { d: 'dynamic', l: 'large', s: 'small' }[/^([dls])v/.exec(unit)?.[1]];
  return `css.types.length.${size ? `viewport_percentage_units_${size}` : unit}`;
}

function declarationPaths({ property, value }) {
  const path = `css.properties.${property}`;
  const hasAltText = property === 'content' && value.children.some(isSlash);
  return [path, hasAltText && `${path}.alt_text`];
}

function keywordPaths(name, property) {
  return [`css.properties.${property}.${name}`, `css.types.global_keywords.${name}`];
}

/** Where the data might list a node. `within` has its ancestors. */
function pathsOf(node, within) {
  const { type, name } = node;
  if (type === 'Declaration') return declarationPaths(node);
  if (type === 'Identifier') return keywordPaths(name, within.declaration?.property);
  if (type === 'Dimension') return [unitPath(node.unit)];
  if (type === 'Atrule') return [`css.at-rules.${name}`];
  if (type === 'Feature') return [`css.at-rules.${node.kind}.${name}`];
  if (type === 'NestingSelector' || (type === 'Rule' && within.rule))
    return ['css.selectors.nesting'];
  if (/^Pseudo/.test(type)) return [`css.selectors.${name}`];
  if (type !== 'Function') return [];
  const path = functionPath(name);
  return [path, node.children.first?.name === 'from' && `${path}.relative_syntax`];
}

function pathsIn(tree) {
  const paths = [];
  const guards = [];
  walk(tree, {
    enter(node) {
      if (node.type === 'Atrule' && node.name === 'supports') {
        const isFallback = find(node.prelude, ({ name }) => name === 'not');
        guards.push(isFallback ? [] : pathsIn(node.prelude));
      }
      if (this.atrulePrelude && this.atrule?.name === 'supports') return;
      // A rule counts as its own ancestor.
      const within = { declaration: this.declaration, rule: this.rule !== node && this.rule };
      paths.push(...pathsOf(node, within).filter((path) => !guards.flat().includes(path)));
    },
    leave(node) {
      if (node.type === 'Atrule' && node.name === 'supports') guards.pop();
    },
  });
  return paths;
}

/** What a sheet uses, as [path, feature], less what an `@supports` or a prefix takes care of. */
export function cssFeatures(sheet) {
  const isPrefixed = (path) =>
    path.startsWith('css.properties.') && sheet.includes(`-webkit-${path.split('.')[2]}:`);
  return pathsIn(parse(sheet, { parseCustomProperty: true }))
    .filter((path) => features.has(path) && !isPrefixed(path))
    .map((path) => [path, features.get(path)]);
}
