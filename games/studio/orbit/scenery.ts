// Paints planets, girders, the black hole, the logo and the bars.

import { Canvas, type Point, shade, tone } from "../lib/canvas.ts";
import { seededRandom } from "../lib/numbers.ts";
import { polar, type Thing } from "./layout.ts";
import {
  ARROWS,
  count,
  FINE,
  GOLD,
  GRASS,
  ICE,
  INK,
  PLUM,
  RED,
  ROCK,
  SAND,
  SEA,
  SPACE,
  STEEL,
  WHITE,
} from "./palette.ts";
import { local, paint } from "./zones.ts";

/** Smooth lumps over a ball, from about -1 to 1. */
function lumps(seed: number, scale: number) {
  const random = seededRandom(seed);
  const waves = count(9).map((i) => count(4).map(() => (random() - 0.5) * scale * (2 + i)));
  return (u: number, v: number, w: number) =>
    waves.reduce(
      (sum, [a = 0, b = 0, c = 0, d = 0], i) =>
        sum + Math.sin(a * u + b * v + c * w + 9 * d) / (2 + i / 2),
      0,
    );
}

function paintPlanet(picture: Canvas, planet: Thing): void {
  const { radius = 1, look } = planet;
  const seed = Math.round(planet.x * 7 + planet.y);
  const [land, cloud, random] = [lumps(seed, 2.2), lumps(seed + 99, 1.8), seededRandom(seed)];
  const craters = count(9).map((i) => ({
    at: polar([0, 0], i * 137 + seed, Math.sqrt((i + 0.4) / 10)),
    size: 0.09 + 0.12 * random(),
  }));
  const surface = (u: number, v: number, w: number): [ramp: number[], lift: number] => {
    const height = land(u, v, w);
    if (look === "sun") return [GOLD, 0.06 * height + 0.2 * (u + v)];
    if (look === "earth") {
      if (cloud(u, 2.6 * v, w) > 0.68) return [ICE, 0.2];
      return height > 0 ? [GRASS, height > 0.45 ? -0.14 : 0] : [SEA, height > -0.14 ? 0.14 : -0.1];
    }
    if (look === "lava")
      return Math.abs(height) < 0.13
        ? [GOLD, 0.25 - 3 * Math.abs(height)]
        : [Math.abs(height) < 0.24 ? RED : ROCK, -0.25];
    if (look === "sand" || look === "plum") {
      return [
        look === "sand" ? SAND : PLUM,
        0.13 * Math.round(1.3 * Math.sin(11 * (v + 0.3 * u - 0.15 * w) + 1.6 * height)),
      ];
    }
    const ramp = look === "ice" ? ICE : ROCK;
    for (const { at, size } of craters) {
      const off = (shift: number) => Math.hypot(u - at[0] - shift, v - at[1] - shift) / size;
      if (off(0) < 1) return [ramp, off(0.04) > 1 ? -0.42 : -0.18];
      if (off(0.02) < 1.12) return [ramp, 0.2];
    }
    return [ramp, height > 0.3 ? -0.1 : 0];
  };
  paint(picture, planet, (x, y, inside) => {
    if (inside < 1.5) return look === "sun" ? tone(GOLD, 4) : INK;
    const [u, v] = [(x - planet.x) / radius, (y - planet.y) / radius];
    const w = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    const [ramp, lift] = surface(u, v, w);
    // A bright rim keeps the night side's ground in sight.
    const light = 0.33 - 0.26 * u - 0.3 * v + 0.36 * w + lift + (inside < 4 ? 0.3 : 0);
    return tone(FINE.get(ramp) ?? ramp, light * 8 + 0.5);
  });
}

function paintGirder(picture: Canvas, girder: Thing): void {
  const { width = 0, height = 0 } = girder.box ?? {};
  paint(picture, girder, (x, y, inside) => {
    const [u, v] = local(girder, x, y);
    const [along, across] = width > height ? [u + width / 2, v] : [v + height / 2, u];
    if (inside < 1) return INK;
    if (inside < 4) return tone(STEEL, inside < 2.5 ? 4 : 3);
    if (inside < 9) return (along + across + 64) % 16 < 8 ? tone(GOLD, 2) : tone(STEEL, 0);
    if (inside < 10) return INK;
    const bay = Math.abs((along % 64) - 32);
    if (Math.min(width, height) < 64)
      return tone(STEEL, Math.hypot(bay - 16, across) < 2.5 ? 4 : 2);
    const port = Math.hypot(Math.max(0, bay - 8), across);
    if (port < 8) return tone(SEA, across < -2 ? 4 : 3 - across / 5);
    if (port < 11) return tone(STEEL, port < 9.5 ? 0 : 3);
    if (Math.hypot(bay - 25, Math.abs(across) - 15) < 2) return tone(STEEL, 4);
    return tone(STEEL, bay > 31 ? 0 : across > 13 ? 1 : 2);
  });
}

/** Its arms are in the arrows' colours, so the palette cycle spins them. */
function paintHole(picture: Canvas, hole: Thing): void {
  paint(picture, { ...hole, radius: 66 }, (x, y, inside) => {
    if (inside > 36) return inside > 39 ? INK : WHITE;
    const arm = (Math.atan2(y - hole.y, x - hole.x) / Math.PI) * 6 + inside / 5 + 16;
    if (inside < 14 && arm % 2 > inside / 7) return undefined;
    return tone(inside > 26 ? ARROWS.sum : ARROWS.override, arm % 4);
  });
}

export function paintScenery(picture: Canvas, things: Thing[]): void {
  for (const thing of things) {
    if (thing.type === "hole") paintHole(picture, thing);
    if (thing.look === "sun") paintRays(picture, thing);
    if (thing.type === "solid") (thing.box ? paintGirder : paintPlanet)(picture, thing);
    if (thing.look === "sun") paintFace(picture, thing);
    if (thing.look === "earth") paintFlowers(picture, thing);
  }
}

function paintFlowers(picture: Canvas, { x, y, radius = 0 }: Thing): void {
  for (const i of count(14)) {
    const degrees = i * 137.5 + x;
    const flower = new Canvas(32, 32);
    const head = polar([16, 16], degrees, 7 + (i % 3) * 2);
    for (const lean of [-40, 0, 40])
      flower.line([16, 16], polar([16, 16], degrees + lean, 7), 2, tone(GRASS, 3));
    if (i % 2)
      flower
        .ellipse(...head, 3.6, 3.6, i % 4 === 1 ? WHITE : tone(PLUM, 4))
        .ellipse(...head, 1.5, 1.5, tone(GOLD, 1));
    const [left, top] = polar([x - 16, y - 16], degrees, radius - 1);
    picture.stamp(flower, Math.round(left), Math.round(top));
  }
}

function paintFace(picture: Canvas, { x, y }: Thing): void {
  const below = (line: number, ink: number) => (_: number, py: number) =>
    py > line ? ink : undefined;
  for (const side of [-1, 1]) {
    picture
      .ellipse(x + side * 38, y - 16, 10, 17, tone(RED, 0))
      .ellipse(x + side * 38 - 3, y - 23, 4, 6, WHITE);
    picture.ellipse(x + side * 66, y + 16, 16, 10, tone(RED, 3));
  }
  picture
    .ellipse(x, y + 18, 34, 38, below(y + 18, tone(RED, 0)))
    .ellipse(x, y + 45, 18, 9, tone(RED, 2));
}

function paintRays(picture: Canvas, sun: Thing): void {
  paint(
    picture,
    sun,
    (x, y, inside) => {
      const length = 52 + 20 * Math.cos(16 * Math.atan2(y - sun.y, x - sun.x));
      return -inside > length ? undefined : tone(RED, 2.9 + (3 * inside) / length);
    },
    72,
  );
}

export function paintLogo(picture: Canvas): void {
  const bow = (x: number, y: number, radius: number) =>
    count(13).map((i) => polar([x, y], 15 * i - 90, radius));
  const strokes: Point[][] = [
    count(25).map((i) => polar([74, 66], 15 * i, 40)),
    [[146, 104], [146, 28], ...bow(170, 50, 22), [148, 72], [168, 72], [194, 104]],
    [[226, 28], ...bow(250, 46, 18), [228, 64], ...bow(254, 84, 20), [226, 104], [226, 28]],
    [
      [306, 28],
      [306, 104],
    ],
    [
      [338, 28],
      [398, 28],
      [368, 28],
      [368, 104],
    ],
  ];
  const letters = new Canvas(430, 140);
  for (const stroke of strokes) {
    for (const [i, point] of stroke.slice(1).entries())
      letters.line(stroke[i] ?? point, point, 21, WHITE);
  }
  const logo = new Canvas(430, 140).fill((x, y) => {
    if (!letters.at(x, y))
      return count(8).some((i) => letters.at(x - i / 2, y - i)) ? tone(RED, 1) : 0;
    return letters.at(x - 1, y - 3) ? shade(GOLD.slice(1), 1.1 - y / 115, x, y) : WHITE;
  });
  const ring = (x: number, y: number) => {
    const v = y - 68 + 0.4 * (x - 74);
    const radius = Math.hypot((x - 74) / 68, v / 20);
    return radius < 1 && radius > 0.8 && (v > 0 || !logo.at(x, y));
  };
  picture.stamp(logo.where(ring, tone(SEA, 4)).outline(INK).outline(INK), 18, 36);
}

/** The top bar's 32 lines, then the footer's 48. */
export function bars(): Canvas {
  const edge = [tone(STEEL, 1), tone(STEEL, 3), INK, INK, tone(STEEL, 3), tone(STEEL, 1)];
  return new Canvas(32, 96).fill((_, y) => edge[y - 29] ?? tone(SPACE, 2));
}
