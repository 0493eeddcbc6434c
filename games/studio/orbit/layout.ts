// The words that levels are written in. Angles are degrees, clockwise from the right.
import type { Point } from "../lib/canvas.ts";
import { count } from "./palette.ts";

/** One of Tiled's objects, but placed by its centre. */
export interface Thing {
  type: string;
  x: number;
  y: number;
  radius?: number;
  box?: { width: number; height: number; rotation: number };
  to?: Point;
  properties?: Record<string, number | string>;
  look?: string;
}

const ZONE_DEPTH = 104;
const GAP = 134;
export const HEIGHT = { crawler: 13, mine: 15, gem: 22, stand: 21, rocket: 46 };

export function polar([x, y]: Point, degrees: number, distance: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/** Gives the point at a height over a place on some ground. */
export type Ground = (place: number, height: number) => Point;

export class Layout {
  readonly things: Thing[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  put(type: string, [x, y]: Point, more: Partial<Thing> = {}): void {
    this.things.push({ type, x, y, ...more });
  }

  /** A planet and its zone, on the nearest corner of a tile. A place on it is an angle. */
  planet([x, y]: Point, radius: number, look: string) {
    const centre: Point = [16 * Math.round(x / 16), 16 * Math.round(y / 16)];
    this.put("round", centre, { radius: radius + ZONE_DEPTH });
    this.put("solid", centre, { radius, look });
    const at: Ground = (degrees, height) => polar(centre, degrees, radius + height);
    return Object.assign(at, {
      /** Another, a jump away. */
      next: (degrees: number, size: number) => at(degrees, GAP + size),
      circle: (type: string, height: number, speed: number, total = 1) => {
        for (const i of count(total)) {
          this.put(type, centre, {
            radius: radius + height,
            properties: { speed, phase: i / total },
          });
        }
      },
    });
  }

  box(
    type: string,
    left: number,
    top: number,
    width: number,
    height: number,
    angle?: number,
  ): void {
    const properties: Thing["properties"] = angle === undefined ? {} : { angle };
    this.put(type, [left + width / 2, top + height / 2], {
      box: { width, height, rotation: 0 },
      properties,
    });
  }

  /** A line through `origin`. A place on it is a distance toward the right of one who stands there. */
  surface(origin: Point, rotation: number): Ground {
    return (along, height) => polar(polar(origin, rotation, along), rotation - 90, height);
  }

  /** A girder with a straight zone over it. */
  deck(middle: Point, width: number, rotation: number): Ground {
    const at = this.surface(middle, rotation);
    const zone = { width: width + 64, height: 128, rotation };
    this.put("straight", at(0, 64), { box: zone, properties: { angle: rotation + 90 } });
    this.put("solid", at(0, -16), { box: { width, height: 32, rotation } });
    return at;
  }

  row(type: "gem" | "mine", ground: Ground, from: number, to: number, total: number): void {
    for (const i of count(total))
      this.put(type, ground(from + ((to - from) * i) / (total - 1 || 1), HEIGHT[type]));
  }

  /** Gems that show a jump. */
  trail(ground: Ground, place: number): void {
    for (const height of [36, 68, 100]) this.put("gem", ground(place, height));
  }

  /** A crawler's feet are on the right of the way from `from` to `to`. */
  patrol(type: string, from: Point, to: Point, speed: number): void {
    this.put(type, from, { to, properties: { speed } });
  }

  sign(at: Point, first: string, second: string): void {
    this.put("sign", at, { properties: { first, second } });
  }
}
