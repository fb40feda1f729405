import { createSvg } from '../../dom/nodes.js';
import type { Box, Layout, Point, Route } from './layout.js';
import {
  INSET,
  LABEL_INSET,
  LINE_HEIGHT,
  NAME_HEIGHT,
  rowsOf,
  type TextStyle,
  textStyles,
  WORD_GAP,
} from './metrics.js';
import type { TextLine, Vertex } from './model.js';

const CORNER = 8;
const HEAD = { length: 8, halfWidth: 4 };

export interface Drawing {
  readonly svg: SVGSVGElement;
  /** Each element that can light up, and the states or transitions that light it. */
  readonly lights: ReadonlyMap<Element, readonly unknown[]>;
}

type Lights = Map<Element, readonly unknown[]>;

export function draw({ width, height, boxes, headings, routes }: Layout): Drawing {
  const lights: Lights = new Map();
  const svg = createSvg(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, width, height, role: 'img' },
    ...[...boxes].map(([vertex, box]) =>
      drawVertex(vertex, box, headings.get(vertex) ?? box, lights),
    ),
    ...routes.map((route) => drawArrow(route, lights)),
    ...routes.map((route) => drawLabel(route, lights)),
  );
  svg.style.setProperty('--_width', `${width}px`);
  return { svg, lights };
}

function drawVertex(vertex: Vertex, box: Box, heading: Box, lights: Lights): SVGElement {
  const { kind, name, state, lines, children } = vertex;
  const { x, y, width, height } = box;
  const centre = { x: x + width / 2, y: y + height / 2 };
  if (kind === 'initial') {
    return createSvg('circle', { class: 'initial', cx: centre.x, cy: centre.y, r: width / 2 });
  }
  if (!state) {
    const text = createSvg('text', { ...centre, class: 'centred' }, span(name, 'rest'));
    return createSvg('g', { class: 'any' }, createSvg('rect', { ...box, rx: height / 2 }), text);
  }
  const shape = !state.parent ? 'machine' : children.length ? 'parent' : 'leaf';
  const isRegion = state.parent?.type === 'parallel';
  const group = createSvg(
    'g',
    {
      class: `state ${shape} ${kind}${isRegion ? ' region' : ''}`,
      'data-state': state.path.join('.'),
    },
    createSvg('rect', { ...box, rx: 10 }),
  );
  if (kind === 'final') {
    const ring = { x: x + 4, y: y + 4, width: width - 8, height: height - 8 };
    group.append(createSvg('rect', { ...ring, rx: 6.5, class: 'ring' }));
  }
  const isCentred = !children.length && !lines.length;
  const left = heading.x + INSET;
  const place = isCentred ? { ...centre, class: 'centred' } : { x: left, y: y + NAME_HEIGHT / 2 };
  group.append(
    createSvg('text', place, span(kind === 'history' ? `H ${name}` : name, 'name')),
    ...drawLines(lines, { x: left, y: y + NAME_HEIGHT - 2 }, lights),
  );
  lights.set(group, [state]);
  return group;
}

function drawLines(lines: readonly TextLine[], { x, y }: Point, lights: Lights): SVGElement[] {
  return lines.flatMap(rowsOf).map(({ lead, rest, transition }, row) => {
    const text = createSvg(
      'text',
      { x, y: y + (row + 0.5) * LINE_HEIGHT, class: transition ? 'transition' : 'behaviour' },
      lead && span(lead, 'lead'),
      rest && span(rest, 'rest', WORD_GAP),
    );
    if (transition) lights.set(text, [transition]);
    return text;
  });
}

function span(text: string, style: TextStyle, dx?: number): SVGElement {
  const { size, weight } = textStyles[style];
  return createSvg('tspan', { class: style, dx, 'font-size': size, 'font-weight': weight }, text);
}

function drawLabel({ arrow, label }: Route, lights: Lights): SVGElement | string {
  if (!label) return '';
  const start = { x: label.x + LABEL_INSET.x, y: label.y + LABEL_INSET.y };
  const group = createSvg(
    'g',
    { class: 'label' },
    createSvg('rect', { ...label, rx: 7 }),
    ...drawLines(arrow.lines, start, lights),
  );
  lights.set(
    group,
    arrow.lines.map(({ transition }) => transition),
  );
  return group;
}

function drawArrow({ arrow, points }: Route, lights: Lights): SVGElement | string {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return '';
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const group = createSvg(
    'g',
    { class: 'arrow' },
    createSvg('path', {
      d: roundedPath([...points.slice(0, -1), towards(tip, before, HEAD.length)]),
    }),
    createSvg('polygon', {
      points: `0,0 ${-HEAD.length},${HEAD.halfWidth} ${-HEAD.length},${-HEAD.halfWidth}`,
      transform: `translate(${tip.x} ${tip.y}) rotate(${angle})`,
    }),
  );
  lights.set(
    group,
    arrow.lines.map(({ transition }) => transition),
  );
  return group;
}

function roundedPath(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${x},${y}`;
  const commands = points.map((point, index) => {
    const [previous, next] = [points[index - 1], points[index + 1]];
    if (!previous || !next) return `${previous ? 'L' : 'M'}${at(point)}`;
    const [start, end] = [towards(point, previous, CORNER), towards(point, next, CORNER)];
    return `L${at(start)} Q${at(point)} ${at(end)}`;
  });
  return commands.join(' ');
}

/** Goes at most half way, so that two corners never overlap. */
function towards(from: Point, to: Point, distance: number): Point {
  const share = Math.min(0.5, distance / Math.hypot(to.x - from.x, to.y - from.y));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
