// Turns a model made of balls, boxes and drums into a sprite, at any facing, by casting a ray for
// each pixel. A model looks along +x with z up, in pixels; a cell is 45 across.
import { Canvas, tone } from "../lib/canvas.ts";
import { INK, type Ramp } from "./palette.ts";

export type Vector = readonly [x: number, y: number, z: number];
/** A ramp, or one for each point of the shape, which runs from -1 to 1 along each axis. */
type Paint = Ramp | ((point: Vector) => Ramp);
export interface Part {
  /** The axes in which it is round: all for a ball, two for a drum, none for a box. */
  round: Vector;
  centre: Vector;
  radii: Vector;
  paint: Paint;
}

const shape =
  (round: Vector) =>
  (centre: Vector, size: Vector | number, paint: Paint): Part => ({
    round,
    centre,
    radii: typeof size === "number" ? [size, size, size] : size,
    paint,
  });
export const ball = shape([1, 1, 1]);
export const box = shape([0, 0, 0]);
export const drum = shape([1, 1, 0]);
export const wheel = shape([1, 0, 1]);
export const pair = (make: (side: number) => Part[]) => [...make(-1), ...make(1)];

const AXES = [0, 1, 2] as const;
const each = (value: (axis: 0 | 1 | 2) => number): Vector => [value(0), value(1), value(2)];
const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** Where a ray towards the viewer leaves the part. */
function hit({ round, centre, radii }: Part, origin: Vector, toViewer: Vector) {
  const from = each((i) => (origin[i] - centre[i]) / radii[i]);
  const along = each((i) => toViewer[i] / radii[i]);
  let [enters, depth, flatAxis] = [-Infinity, Infinity, -1];
  if (round[0]) {
    const [p, d] = [each((i) => from[i] * round[i]), each((i) => along[i] * round[i])];
    const root = Math.sqrt(dot(p, d) ** 2 - dot(d, d) * (dot(p, p) - 1));
    if (Number.isNaN(root)) return undefined;
    [enters, depth] = [(-dot(p, d) - root) / dot(d, d), (root - dot(p, d)) / dot(d, d)];
  }
  for (const i of AXES) {
    if (round[i]) continue;
    const [a, b] = [(-1 - from[i]) / along[i], (1 - from[i]) / along[i]];
    enters = Math.max(enters, Math.min(a, b));
    if (Math.max(a, b) < depth) [depth, flatAxis] = [Math.max(a, b), i];
  }
  if (enters > depth) return undefined;
  const point = each((i) => from[i] + depth * along[i]);
  const normal = each((i) => ((flatAxis < 0 ? round[i] : +(i === flatAxis)) * point[i]) / radii[i]);
  return { depth, point, normal };
}

/** The camera looks down at 30 degrees, which makes a cell twice as wide as it is high. */
function camera(quarterTurns: number) {
  const angle = Math.PI / 4 - (quarterTurns * Math.PI) / 2;
  const [cos, sin, level] = [Math.cos(angle), Math.sin(angle), Math.sqrt(3) / 2];
  const right: Vector = [sin, -cos, 0];
  const up: Vector = [-cos / 2, -sin / 2, level];
  const toViewer: Vector = [cos * level, sin * level, 0.5];
  return { right, up, toViewer };
}

/** The model's origin falls in the middle of the sprite, `foot` pixels above its bottom edge. */
export function render(parts: Part[], turns: number, width: number, height: number, foot = 12) {
  const { right, up, toViewer } = camera(turns);
  const light = each((i) => -0.45 * right[i] + 0.65 * up[i] + 0.61 * toViewer[i]);
  const nearest = new Map<number, { depth: number; ramp: Ramp; step: number }>();
  for (const part of parts) {
    const reach = Math.hypot(...part.radii);
    const [middleX, middleY] = [dot(part.centre, right), dot(part.centre, up)];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [u, v] = [x + 0.5 - width / 2, height - foot - y - 0.5];
        if (Math.abs(u - middleX) > reach || Math.abs(v - middleY) > reach) continue;
        const origin = each((i) => u * right[i] + v * up[i]);
        const found = hit(part, origin, toViewer);
        if (!found || found.depth < (nearest.get(y * width + x)?.depth ?? -Infinity)) continue;
        const lit = dot(found.normal, light) / Math.hypot(...found.normal);
        const ramp = typeof part.paint === "function" ? part.paint(found.point) : part.paint;
        const step = [-0.25, 0.3, 0.7, 0.965].filter((least) => lit > least).length;
        nearest.set(y * width + x, { depth: found.depth, ramp, step });
      }
    }
  }
  const sprite = new Canvas(width, height).fill((x, y) => {
    const here = nearest.get(y * width + x);
    if (!here) return undefined;
    const overhung = [-1, 1, -width, width].some(
      (offset) => (nearest.get(y * width + x + offset)?.depth ?? -Infinity) > here.depth + 5,
    );
    return tone(here.ramp, overhung ? here.step - 2 : here.step);
  });
  return sprite.outline(INK);
}
