// Paints gravity: a tint for each kind of zone, a rim, and arrows that point along the pull.
import { Canvas, type Point, tone } from "../lib/canvas.ts";
import { polar, type Thing } from "./layout.ts";
import { ARROWS, count, TINTS } from "./palette.ts";

type Kind = keyof typeof TINTS;
const SPACING = 32;

/** A point in the thing's own axes. */
export function local({ x, y, box }: Thing, px: number, py: number): Point {
  const angle = ((box?.rotation ?? 0) * Math.PI) / 180;
  const [dx, dy, cos, sin] = [px + 0.5 - x, py + 0.5 - y, Math.cos(angle), Math.sin(angle)];
  return [dx * cos + dy * sin, dy * cos - dx * sin];
}

/** How far inside it a pixel is. */
export function depth(thing: Thing, x: number, y: number): number {
  if (!thing.box)
    return (thing.radius ?? 0) - Math.sqrt((x + 0.5 - thing.x) ** 2 + (y + 0.5 - thing.y) ** 2);
  const [u, v] = local(thing, x, y);
  return Math.min(thing.box.width / 2 - Math.abs(u), thing.box.height / 2 - Math.abs(v));
}

/** Inks the pixels of a thing, and of a margin round it. */
export function paint(
  picture: Canvas,
  thing: Thing,
  ink: (x: number, y: number, inside: number) => number | undefined,
  margin = 0,
): void {
  const reach =
    margin + (thing.radius ?? Math.hypot(thing.box?.width ?? 0, thing.box?.height ?? 0) / 2);
  picture.rect(thing.x - reach, thing.y - reach, 2 * reach, 2 * reach, (x, y) => {
    const inside = depth(thing, x, y);
    return inside > -margin ? ink(x, y, inside) : undefined;
  });
}

function acting(zones: Thing[], x: number, y: number): Thing[] {
  const here = zones.filter((zone) => depth(zone, x, y) > 0);
  const override = here.find((zone) => zone.type === "override");
  return override ? [override] : here;
}

const kindOf = (zones: Thing[]) => (zones.length > 1 ? "sum" : zones[0]?.type) as Kind;

function pullDegrees(zones: Thing[], x: number, y: number): number {
  const [sumX, sumY] = zones.reduce<Point>(
    (sum, zone) =>
      zone.box
        ? polar(sum, Number(zone.properties?.angle), 1)
        : polar(
            sum,
            (Math.atan2(zone.y - y, zone.x - x) * 180) / Math.PI,
            Math.min(1, 0.3 + depth(zone, x, y) / 80),
          ),
    [0, 0],
  );
  return Math.round((Math.atan2(sumY, sumX) * 18) / Math.PI) * 10;
}

/** Each has a row, which counts up in the direction of the pull. */
function arrowPlaces(zone: Thing): { at: Point; row: number }[] {
  const { x, y, radius = 0, box } = zone;
  if (!box) {
    const spokes = 4 * Math.round(radius / 36);
    return count(4 * spokes).map((i) => {
      const row = Math.floor(i / spokes);
      return { at: polar([x, y], (360 * i) / spokes, radius - 16 - 23 * row), row };
    });
  }
  const [columns, rows] = [Math.floor(box.width / SPACING), Math.floor(box.height / SPACING)];
  const [alongU, alongV] = polar([0, 0], Number(zone.properties?.angle) - box.rotation, 1);
  return count(columns * rows).map((i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const across = polar([x, y], box.rotation, (column + 0.5 - columns / 2) * SPACING);
    const at = polar(across, box.rotation + 90, (row + 0.5 - rows / 2) * SPACING);
    return { at, row: Math.round(column * alongU + row * alongV) & 3 };
  });
}

function chevron(degrees: number, ink: number): Canvas {
  const tip = polar([10, 10], degrees, 3.5);
  return new Canvas(20, 20)
    .line(tip, polar(tip, degrees + 135, 8), 2.6, ink)
    .line(tip, polar(tip, degrees - 135, 8), 2.6, ink);
}

export function paintZones(picture: Canvas, things: Thing[]): void {
  const zones = things.filter(({ type }) => type in TINTS);
  for (const zone of zones) {
    paint(picture, zone, (x, y) => {
      const here = acting(zones, x, y);
      const inside = Math.min(...here.map((other) => depth(other, x, y)));
      const glow = here.length === 1 && !zone.box ? (inside - 4) / 36 : 2.9 - inside / 7;
      return tone(TINTS[kindOf(here)], inside < 2 ? 3 : Math.min(2, glow));
    });
  }
  for (const zone of zones) {
    for (const { at, row } of arrowPlaces(zone)) {
      const [x, y] = [Math.round(at[0]), Math.round(at[1])];
      const here = acting(zones, x, y);
      if (here[0] !== zone) continue;
      picture.stamp(
        chevron(pullDegrees(here, x, y), tone(ARROWS[kindOf(here)], row)),
        x - 10,
        y - 10,
      );
    }
  }
}
