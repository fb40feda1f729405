import { createSvg } from '../../../dom/nodes.js';
import drawings from './art.json' with { type: 'json' };

/** Pictures are drawn on a square of this many units. */
const UNITS = 32;
const INK = '#23252f';

/** A colour and an SVG path, which is filled unless it has a stroke width. */
type Layer = [colour: string, path: string, strokeWidth?: number];

/** A string among the layers stands for those of another picture. */
const art = new Map(Object.entries(drawings)) as Map<string, (Layer | string)[]>;

function layersOf(name: string): Layer[] | undefined {
  return art
    .get(name)
    ?.flatMap((part) => (typeof part === 'string' ? (layersOf(part) ?? []) : [part]));
}

/** `isGround` is for the picture that the others on a square stand on. */
export function drawPicture(pen: CanvasRenderingContext2D, name: string, isGround: boolean): void {
  const scale = pen.canvas.width / UNITS;
  const layers = layersOf(name);
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = 'round';
  // Any picture can serve as ground, though only some cover their square.
  const under = isGround ? (layersOf('ground') ?? []) : [];
  for (const [colour, path, width] of [...under, ...(layers ?? standIn(name, isGround))]) {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = width ?? 1;
    pen[width ? 'stroke' : 'fill'](new Path2D(path));
  }
  if (layers) return;
  pen.fillStyle = INK;
  pen.font = 'bold 15px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillText(initialOf(name), 16, 21.5);
}

function initialOf(name: string): string {
  // Firefox before 125 has no segmenter.
  if (!Intl.Segmenter) return [...name][0]?.toUpperCase() ?? '';
  const [initial] = new Intl.Segmenter().segment(name);
  return initial?.segment.toUpperCase() ?? '';
}

/** An unknown name gets a colour of its own, behind its first letter or emoji. */
function standIn(name: string, isGround: boolean): Layer[] {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const shape = isGround ? 'M0 0h32v32H0' : 'M6 27V11l10-7 10 7v16z';
  const fill: Layer = [`hsl(${hue} 50% 74%)`, shape];
  return isGround ? [fill] : [[`hsl(${hue} 40% 30%)`, shape, 3], fill];
}

/** A picture for a line of text. */
export function icon(name: string): SVGElement {
  const layers = layersOf(name);
  const shapes: SVGElement[] = (layers ?? standIn(name, true)).map(([colour, d, width]) =>
    createSvg('path', {
      d,
      fill: width ? 'none' : colour,
      stroke: width ? colour : 'none',
      'stroke-width': width,
    }),
  );
  const initial = { x: 16, y: 24, fill: INK, 'font-size': 22, 'text-anchor': 'middle' };
  if (!layers) shapes.push(createSvg('text', initial, initialOf(name)));
  return createSvg('svg', { viewBox: '0 0 32 32', 'aria-hidden': 'true' }, ...shapes);
}
