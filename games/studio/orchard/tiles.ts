// The tile sheet. terrain.lua knows a tile's kind by its place here.
import { Canvas, type Point, seededRandom } from "../lib/canvas.ts";
import { Brush, cut, TURN, times } from "./brush.ts";
import {
  BLOSSOM,
  CLAY,
  CREAM,
  GLINT,
  GOLD,
  GRASS,
  INK,
  LEAF,
  LIME,
  PLUM,
  type Ramp,
  RED,
  RIPPLE,
  SOIL,
  STEEL,
  WATER,
  WOOD,
} from "./palette.ts";
import { cherry, heart } from "./props.ts";

export const SIZE = 32;

/** The first sixteen tiles are earth, and their bits say which sides are open. */
export const OPEN = { top: 1, left: 2, right: 4, bottom: 8 };

// biome-ignore format: a kind a line
export const TILE = {
  deepEarth: 16, crate: 19, gate: 20, fossil: 21,
  plankLeft: 24, plank: 25, plankRight: 26, leaf: 27,
  surface: 28, water: 29, wetCherry: 30, weed: 78,
  thorns: 31,
  cherry: 32, heart: 33, seed: 34, bud: 35,
  flowers: 36, fence: 40, sign: 41, bush: 42, roots: 44, trunk: 45, rail: 46, uprightRail: 47,
  crown: 48,
};
export const CROWN = { columns: 5, rows: 3 };

const tile = () => new Brush(SIZE, SIZE);

function earth(open: number, seed: number): Canvas {
  const random = seededRandom(seed * 7919 + 13);
  const brush = tile().fill((x, y) => {
    const seam = (y + 2 * Math.sin((x * TURN) / SIZE) + SIZE) % 16;
    return seam < 2 && (x + y) % 2 === 0 ? SOIL[1] : SOIL[2];
  });
  for (let i = 0; i < 4; i++)
    brush.rect(3 + random() * 24, 3 + random() * 26, 3, 2, SOIL[i % 2 ? 1 : 3]);
  if (seed > 16)
    brush.ball(9 + random() * 14, 9 + random() * 14, 3 + random() * 3, 3.2, SOIL, SOIL[1]);
  const depth = (side: number, distance: number) => (open & side ? distance : 99);
  return brush.fill((x, y) => {
    const side = Math.min(depth(OPEN.left, x), depth(OPEN.right, SIZE - 1 - x));
    const [top, bottom] = [depth(OPEN.top, y), depth(OPEN.bottom, SIZE - 1 - y)];
    const end = Math.min(top, bottom);
    const inset = side < 7 && end < 7 ? 7 - Math.hypot(7 - side, 7 - end) : Math.min(side, end);
    const fringe = 9 + 4 * Math.abs(Math.sin((x * TURN * 1.5) / SIZE));
    if (inset < 0) return 0;
    if (top < fringe)
      return GRASS[inset < 1 || top > fringe - 1.5 ? 0 : top < 4 ? 3 : top < fringe - 4.5 ? 2 : 1];
    if (inset < 2) return SOIL[0];
    return top < fringe + 4 || inset < 5 ? SOIL[1] : undefined;
  });
}

function fossils(): Canvas[] {
  const soil = () => tile().stamp(earth(0, 0), 0, 0);
  const bone = soil().limb([9, 20], [23, 13], 4, WOOD);
  for (const [x, y] of [
    [7, 18],
    [9, 23],
    [23, 10],
    [25, 15],
  ] as const)
    bone.ellipse(x, y, 2.8, 2.8, WOOD[2]);
  const stones = soil().ball(13, 18, 8, 6, STEEL, SOIL[0]).ball(23, 23, 4, 3, STEEL, SOIL[0]);
  return [bone, stones.dye(STEEL, [SOIL[0], SOIL[1], SOIL[3], WOOD[2]], () => true)];
}

function rail(from: Point, to: Point): Canvas {
  return tile()
    .line(from, to, 4, WOOD[0])
    .line(from, to, 2, (x, y) => WOOD[(x + y) % 8 < 4 ? 3 : 1]);
}

function weed(): Canvas {
  const brush = water(false);
  for (const [x, height] of [
    [8, 6],
    [16, 8],
    [24, 5],
  ] as const) {
    const stem = times(height, (i): Point => [x + 2.5 * Math.sin(i * 1.2 + x), 32 - i * 4]);
    brush.path(stem, 4, LEAF[1]).path(stem, 1.5, LEAF[3]);
  }
  return brush;
}

function crate(): Canvas {
  const brush = tile().fill(WOOD[0]).rect(1, 1, 30, 30, WOOD[2]).rect(1, 1, 30, 2, WOOD[3]);
  brush
    .rect(5, 5, 22, 22, (x, y) => (x % 6 === 5 || y < 7 ? WOOD[0] : WOOD[1]))
    .limb([7, 25], [25, 7], 4, WOOD);
  for (const x of [2, 28]) for (const y of [3, 28]) brush.rect(x, y, 2, 2, STEEL[0]);
  return brush;
}

function gate(): Canvas {
  const brush = tile();
  for (const x of [5, 16, 27]) brush.limb([x, -4], [x, 36], 5, STEEL);
  return brush.limb([2, 16], [30, 16], 5, STEEL).ball(16, 16, 3, 3, GOLD);
}

function planks(): Canvas[] {
  const brush = new Brush(3 * SIZE, SIZE);
  for (const x of [14, 82]) brush.limb([x, 10], [x, 18], 4, WOOD);
  brush.limb([7, 6.5], [89, 6.5], 9, WOOD).rect(6, 2, 84, 2, WOOD[3]);
  for (const x of [10, 42, 72]) brush.rect(x, 7, 13, 1, WOOD[1]).rect(x + 16, 5, 2, 2, WOOD[0]);
  return cut(brush.inked(), SIZE);
}

function water(surface: boolean): Brush {
  const brush = tile().fill(WATER[1]);
  const streaks = [
    [2, 9],
    [18, 17],
    [7, 26],
  ] as const;
  for (const [i, [x, y]] of streaks.entries())
    brush.rect(x, y, 11 - i * 2, 2, WATER[i === 1 ? 0 : 2]);
  if (!surface) return brush;
  return brush.fill((x, y) => {
    const below = y - 3 - 1.6 * Math.sin((x * TURN) / SIZE);
    if (below < 2) return below < 0 ? 0 : WATER[3];
    if (below < 4) return RIPPLE[(x >> 2) % 4];
    return below < 10 || (below < 14 && (x + y) % 2) ? WATER[2] : undefined;
  });
}

function thorns(): Canvas {
  const brush = tile();
  for (const [x, top] of [
    [6, 10],
    [26, 12],
    [16, 5],
  ] as const) {
    brush.polygon(
      [
        [x - 5.5, 32],
        [x, top],
        [x + 5.5, 32],
      ],
      (px, y) => (y < top + 9 ? CREAM[2] : PLUM[px < x ? 2 : 1]),
    );
  }
  return brush
    .path(
      times(9, (i): Point => [i * 4, 27 + 3 * Math.sin((i * TURN) / 4)]),
      3,
      PLUM[0],
    )
    .inked();
}

function flowers(kind: number): Canvas {
  const brush = tile();
  for (const x of [5, 9, 22, 27])
    brush.line([x, 32], [x + ((x + kind) % 5) - 2, 23 + (x % 4)], 2, GRASS[1 + (x % 2)] ?? 0);
  const petals = [undefined, BLOSSOM[2], CREAM[2], PLUM[3]][kind];
  if (petals === undefined) return brush;
  const [x, y] = [12 + kind * 2, 15 + kind];
  brush.line([x - 1, 32], [x, y], 2, GRASS[0]);
  for (let i = 0; i < 5; i++)
    brush.ellipse(
      x + 3.4 * Math.sin((i * TURN) / 5),
      y - 3.4 * Math.cos((i * TURN) / 5),
      2.4,
      2.4,
      petals,
    );
  return brush.ellipse(x, y, 2, 2, GOLD[1]);
}

/** Clumps of leaves that fill an ellipse, the lower ones behind. */
export function foliage(
  brush: Brush,
  [cx, cy]: Point,
  [rx, ry]: Point,
  clump: number,
  ramp: Ramp,
  seed: number,
): Brush {
  const random = seededRandom(seed);
  const count = Math.ceil((3.2 * rx * ry) / clump ** 2) + 3;
  const centres = times(count, (i): Point => {
    const [reach, angle] = [Math.sqrt((i + 0.5) / count), i * 2.4 + random() / 2];
    return [cx + rx * reach * Math.cos(angle), cy + ry * reach * Math.sin(angle)];
  });
  for (const [x, y] of centres.sort((a, b) => b[1] - a[1])) {
    const light = (cy - y) / ry + (cx - x) / rx / 2;
    const radius = clump * (0.85 + random() * 0.15);
    const [dark, shade, base, bright] = ramp;
    const lit: Ramp =
      light > 0.45
        ? [shade, base, bright, bright]
        : light > -0.4
          ? [shade, shade, base, bright]
          : [dark, dark, shade, base];
    brush.ball(x, y, radius, radius * 0.85, lit, lit[0]);
  }
  return brush;
}

function crown(ramp: Ramp, seed: number): Canvas[] {
  const brush = new Brush(CROWN.columns * SIZE, CROWN.rows * SIZE);
  brush.stamp(trunk(), 2 * SIZE, 2 * SIZE);
  foliage(brush, [80, 45], [62, 29], 15, ramp, seed);
  if (ramp === LEAF) {
    for (const [x, y] of [
      [34, 48],
      [58, 26],
      [72, 60],
      [98, 36],
      [124, 54],
    ] as const) {
      brush.ball(x, y - 4, 2.5, 3, LIME).ball(x, y, 4.2, 4.2, LIME);
    }
  }
  return cut(brush.outline(ramp[0]), SIZE);
}

function trunk(flare = 0): Canvas {
  return tile().fill((x, y) => {
    const across = (x - 15.5) / (9 + flare * (y / SIZE) ** 4);
    if (Math.abs(across) > 1) return 0;
    if (Math.abs(across) > 0.85) return SOIL[0];
    const groove = (x + Math.round(Math.sin((y * TURN) / SIZE))) % 6 === 3 && (y + x * 3) % 16 < 11;
    return SOIL[groove || across > 0.4 ? 1 : across < -0.35 ? 3 : 2];
  });
}

function fence(): Canvas {
  const brush = tile().rect(0, 17, 32, 3, WOOD[1]).rect(0, 25, 32, 3, WOOD[1]);
  for (const x of [8, 24])
    brush.polygon(
      [
        [x - 3, 32],
        [x - 3, 13],
        [x, 9],
        [x + 3, 13],
        [x + 3, 32],
      ],
      (px) => WOOD[px > x ? 2 : 3],
    );
  return brush;
}

function sign(): Canvas {
  const brush = tile()
    .limb([16, 20], [16, 34], 4, WOOD)
    .rect(2, 2, 28, 20, WOOD[1])
    .rect(3, 3, 26, 17, WOOD[3]);
  return brush
    .path(
      [
        [12, 8],
        [14, 5.5],
        [18, 5.5],
        [20, 8],
        [16, 12],
        [16, 13],
      ],
      2.2,
      RED[0],
    )
    .rect(15, 16, 2, 2, RED[0])
    .inked();
}

function seed(): Canvas {
  const brush = tile()
    .ball(16, 20, 8, 9, GOLD)
    .ball(16, 13, 10, 4.5, CLAY)
    .limb([16, 8], [22, 4], 3.5, LIME);
  return brush.rect(12, 19, 2, 4, GLINT).inked().star(4, 6, 4, GLINT).star(28, 26, 3.5, GLINT);
}

function bud(): Canvas {
  const brush = tile().rect(0, 5, 32, 2, (x) => (x % 8 < 4 ? CREAM[2] : undefined));
  return brush.ball(16, 7, 4.5, 5.5, LIME, INK).ball(16, 4, 2.2, 2.2, BLOSSOM);
}

function leaf(): Canvas {
  const brush = tile().line([0, 8], [32, 8], 4, LIME[0]).ball(16, 7, 15, 6, LIME, INK);
  return brush.line([5, 7], [27, 7], 1.2, LIME[0]).line([16, 14], [19, 20], 2, LIME[0]);
}

export function tileSheet(): Canvas {
  const tiles: Canvas[] = times(80, tile);
  const put = (first: number, ...pictures: Canvas[]) =>
    tiles.splice(first, pictures.length, ...pictures);
  put(0, ...times(19, (i) => earth(i < 16 ? i : 0, i)));
  put(TILE.crate, crate(), gate(), ...fossils());
  put(TILE.rail, rail([0, 14], [32, 14]), rail([16, 0], [16, 32]));
  put(TILE.weed, weed());
  put(
    TILE.plankLeft,
    ...planks(),
    leaf(),
    water(true),
    water(false),
    water(false).stamp(cherry(), 0, 0),
    thorns(),
  );
  put(
    TILE.cherry,
    cherry(),
    tile().stamp(heart(RED), 2, 3),
    seed(),
    bud(),
    ...times(4, flowers),
    fence(),
    sign(),
  );
  put(
    TILE.bush,
    ...cut(foliage(new Brush(64, SIZE), [32, 26], [21, 10], 9, LEAF, 5).outline(LEAF[0]), SIZE),
    trunk(7),
    trunk(),
  );
  put(TILE.crown, ...crown(LEAF, 3), ...crown(BLOSSOM, 8));
  return Canvas.sheet(tiles, 16);
}
