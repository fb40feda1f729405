import type { ELK, ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs/lib/elk-api.js';
import { headingSize, labelSize, type Measure, type Size } from './metrics.js';
import type { Arrow, Chart, Vertex } from './model.js';

export type Direction = 'RIGHT' | 'DOWN';
export type Point = ElkPoint;
export type Box = Point & Size;

export interface Route {
  readonly arrow: Arrow;
  readonly points: readonly Point[];
  readonly label: Box | undefined;
}

export interface Layout extends Size {
  /** Parents come before their children. */
  readonly boxes: ReadonlyMap<Vertex, Box>;
  /** Where each state's name and lines go. */
  readonly headings: ReadonlyMap<Vertex, Box>;
  readonly routes: readonly Route[];
}

const PADDING = 14;

/** ELK reads these from each parent, not only from the top. */
const regionOptions = {
  'elk.spacing.nodeNode': '22',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '14',
  'elk.spacing.nodeSelfLoop': '22',
  'elk.layered.spacing.nodeNodeBetweenLayers': '13',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

let engine: Promise<ELK> | undefined;

/** ELK is large, so it starts only when there is a chart to draw. */
async function loadEngine(): Promise<ELK> {
  const { default: Engine } = await import('elkjs/lib/elk.bundled.js');
  return new (Engine as unknown as new () => ELK)();
}

export async function layOut(
  chart: Chart,
  direction: Direction,
  measure: Measure,
): Promise<Layout> {
  engine ??= loadEngine();
  const elk = await engine;
  // ELK sizes a parent by its children alone, so one whose heading sticks out is padded and redone.
  const widening = new Map<Vertex, number>();
  for (let round = 0; ; round++) {
    const graph = await elk.layout(graphOf(chart, direction, measure, widening));
    const layout = layoutOf(chart, graph, measure);
    let fits = true;
    for (const [vertex, { width }] of layout.boxes) {
      const lack = headingSize(vertex, measure).width - width;
      if (lack < 0.5) continue;
      fits = false;
      widening.set(vertex, (widening.get(vertex) ?? 0) + lack);
    }
    if (fits || round === 3) return layout;
  }
}

function graphOf(
  { root, arrows }: Chart,
  direction: Direction,
  measure: Measure,
  widening: ReadonlyMap<Vertex, number>,
): ElkNode {
  const nodeOf = (vertex: Vertex): ElkNode => {
    const { id, children } = vertex;
    const heading = headingSize(vertex, measure);
    if (!children.length) return { id, ...heading };
    const side = PADDING + (widening.get(vertex) ?? 0) / 2;
    const padding = `[top=${heading.height + 8},left=${side},bottom=${PADDING},right=${side}]`;
    return {
      id,
      children: children.map(nodeOf),
      layoutOptions: { ...regionOptions, 'elk.padding': padding },
    };
  };
  const edges = arrows.map(({ from, to, lines }, index): ElkExtendedEdge => {
    // ELK passes over a label with no text. On a loop, an inline one would cover its state.
    const layoutOptions = { 'elk.edgeLabels.inline': String(from !== to) };
    const label = { text: 'label', ...labelSize(lines, measure), layoutOptions };
    return {
      id: `arrow-${index}`,
      sources: [from],
      targets: [to],
      labels: lines.length ? [label] : [],
    };
  });
  return {
    id: 'graph',
    children: [nodeOf(root)],
    edges,
    layoutOptions: {
      ...regionOptions,
      'elk.algorithm': 'layered',
      'elk.direction': direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.padding': '[top=2,left=2,bottom=2,right=2]',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  };
}

function layoutOf({ root, arrows }: Chart, graph: ElkNode, measure: Measure): Layout {
  const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({
    x,
    y,
    width,
    height,
  });
  const routes = arrows.map((arrow, index): Route => {
    const { sections = [], labels = [] } = graph.edges?.[index] ?? {};
    const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    return { arrow, points, label: labels[0] && boxOf(labels[0]) };
  });
  const boxes = new Map<Vertex, Box>();
  const headings = new Map<Vertex, Box>();
  const visit = (vertex: Vertex, node: ElkNode = { id: '' }): void => {
    const box = boxOf(node);
    boxes.set(vertex, box);
    headings.set(
      vertex,
      vertex.children.length ? placeHeading(headingSize(vertex, measure), box, routes) : box,
    );
    for (const [index, child] of vertex.children.entries()) visit(child, node.children?.[index]);
  };
  visit(root, graph.children?.[0]);
  return { ...boxOf(graph), boxes, headings, routes };
}

/** At the top left, or as near to it as is clear of the arrows that come in from above. */
function placeHeading(size: Size, box: Box, routes: readonly Route[]): Box {
  const middle = box.y + size.height / 2;
  const crossings = routes.flatMap(({ points }) =>
    points
      .filter(({ y }, index) => y < middle !== (points[index + 1]?.y ?? y) < middle)
      .map(({ x }) => x),
  );
  const isClear = (left: number): boolean =>
    left >= box.x &&
    left + size.width <= box.x + box.width &&
    crossings.every((x) => x <= left || x >= left + size.width);
  const x = [box.x, ...crossings.sort((a, b) => a - b)].find(isClear) ?? box.x;
  return { ...size, x, y: box.y };
}
