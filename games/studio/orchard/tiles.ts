// The tile sheet. terrain.lua knows a tile's kind by its place here.

import { Canvas, cut, type Point } from "../lib/canvas.ts";
import { seededRandom, TURN, times } from "../lib/numbers.ts";
import { Brush, SIZE, tile } from "./brush.ts";
import { BLOSSOM, GOLD, GRASS, LEAF, RED, RIPPLE, SOIL, STEEL, WATER, WOOD } from "./palette.ts";
import { bud, crown, fence, flowers, foliage, leaf, seed, thorns, trunk } from "./plants.ts";
import { cherry, heart } from "./props.ts";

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

function earth(open: number, variety: number): Canvas {
  const random = seededRandom(variety * 7919 + 13);
  const brush = tile().fill((x, y) => {
    const seam = (y + 2 * Math.sin((x * TURN) / SIZE) + SIZE) % 16;
    return seam < 2 && (x + y) % 2 === 0 ? SOIL[1] : SOIL[2];
  });
  for (let i = 0; i < 4; i++)
    brush.rect(3 + random() * 24, 3 + random() * 26, 3, 2, SOIL[i % 2 ? 1 : 3]);
  if (variety > 16)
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
