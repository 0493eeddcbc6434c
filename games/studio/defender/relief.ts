// Shapes as signed distances (negative inside), lit as if they were bevelled out of the page.

import { type Canvas, inPolygon, type Point, shade, toSegment } from "../lib/canvas.ts";
import { times } from "../lib/numbers.ts";
import { INK } from "./palette.ts";

export type Shape = (x: number, y: number) => number;

export const pairs = (flat: number[]) =>
  times(flat.length / 2, (i): Point => [flat[2 * i] ?? 0, flat[2 * i + 1] ?? 0]);

export const oval =
  (centreX: number, centreY: number, radiusX: number, radiusY = radiusX): Shape =>
  (x, y) =>
    (Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY) - 1) * Math.min(radiusX, radiusY);

/** A line through x, y, x, y... */
export function stroke(radius: number, ...flat: number[]): Shape {
  const points = pairs(flat);
  return (x, y) =>
    Math.min(...points.map((point, i) => toSegment(x, y, point, points[i + 1] ?? point))) - radius;
}

/** A polygon with corners at x, y, x, y... */
export function plate(...flat: number[]): Shape {
  const edge = stroke(0, ...flat, ...flat.slice(0, 2));
  const points = pairs(flat);
  return (x, y) => (inPolygon(x, y, points) ? -edge(x, y) : edge(x, y));
}

export const union =
  (...shapes: Shape[]): Shape =>
  (x, y) =>
    Math.min(...shapes.map((shape) => shape(x, y)));

export const without =
  (shape: Shape, hole: Shape): Shape =>
  (x, y) =>
    Math.max(shape(x, y), -hole(x, y));

/** A shape that was drawn about 0, 0, turned clockwise and moved. */
export function placed(shape: Shape, centreX: number, centreY: number, angle = 0): Shape {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (x, y) => {
    const [u, v] = [x - centreX, y - centreY];
    return shape(u * cos + v * sin, v * cos - u * sin);
  };
}

/** 0 to 1 at a pixel inside the shape, from a lamp at the upper left. */
export function lightOn(shape: Shape, bevelPx: number, x: number, y: number): number {
  const slope = 1 - Math.min(1, -shape(x + 0.5, y + 0.5) / bevelPx);
  const dx = shape(x + 1, y + 0.5) - shape(x, y + 0.5);
  const dy = shape(x + 0.5, y + 1) - shape(x + 0.5, y);
  const facing = (-0.45 * dx - 0.85 * dy) / (Math.hypot(dx, dy) || 1);
  return 0.3 + 0.55 * slope * facing + 0.3 * Math.sqrt(1 - slope * slope);
}

/** Adds an outlined, lit part over what the canvas holds. */
export function emboss(canvas: Canvas, shape: Shape, ramp: readonly number[], bevelPx = 3): Canvas {
  return canvas.fill((x, y) => {
    const distance = shape(x + 0.5, y + 0.5);
    if (distance > 0) return distance < 1 ? INK : undefined;
    const light = lightOn(shape, bevelPx, x, y) * 1.15;
    // Dithering suits broad curves, and only speckles a small part.
    if (bevelPx > 12) return shade(ramp, light, x, y);
    return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(light * (ramp.length - 1.4))))];
  });
}

/** Adds a part that shines: lightest at `depthPx` inside its edge. */
export function glow(canvas: Canvas, shape: Shape, ramp: readonly number[], depthPx = 3): Canvas {
  return canvas.fill((x, y) => {
    const depth = -shape(x + 0.5, y + 0.5) / depthPx;
    return depth < 0 ? undefined : ramp[Math.min(ramp.length - 1, Math.floor(depth * ramp.length))];
  });
}
