// The faces of the ground. Each height has its own paving, so that heights are easy to tell apart.

import { Canvas, tone } from "../lib/canvas.ts";
import { times } from "../lib/numbers.ts";
import type { Ramp } from "./palette.ts";
import * as P from "./palette.ts";

const COURSE_PX = 12;
const speckle = (x: number, y: number) => Math.abs(Math.sin(x * 12.99 + y * 78.23) * 43758.5) % 1;
const seam = (at: number, count: number) => (at * count) % 1 < count / 30;

/** A pixel's place across the cell, from 0 to 1 each way. */
export const across = (x: number, y: number) =>
  [(y + 0.5) / 32 + (x - 31.5) / 64, (y + 0.5) / 32 - (x - 31.5) / 64] as const;

/** How much lighter or darker than the paving a point is. */
type Pattern = (u: number, v: number, x: number, y: number) => number;
const tufts: Pattern = (_u, _v, x, y) =>
  speckle(x, y >> 1) > 0.95 ? 1 : speckle(x + 9, y >> 1) > 0.95 ? -1 : 0;

export const SURFACES: [Ramp, Pattern][] = [
  [P.SAND, (_u, _v, x, y) => (speckle(x, y) > 0.93 ? -1 : 0)],
  [P.GRASS, tufts],
  [P.STONE, (u, v) => (seam(v, 2) || seam(u + (v > 0.5 ? 0.25 : 0), 2) ? -1 : 0)],
  [P.MOSS, tufts],
  [P.CLAY, (u, v) => (seam(u, 3) || seam(v, 3) ? -1 : 0)],
  [P.WOOD, (u, v, x, y) => (seam(v, 4) || (speckle(x >> 2, y) > 0.95 && u > 0.1) ? -1 : 0)],
  [P.GLAZE, (u, v) => (Math.abs(Math.abs(u - 0.5) + Math.abs(v - 0.5) - 0.3) < 0.06 ? 1 : 0)],
];

function diamond(ink: (u: number, v: number, x: number, y: number) => number): Canvas {
  return new Canvas(64, 32).fill((x, y) => {
    const [u, v] = across(x, y);
    return u >= 0 && u < 1 && v >= 0 && v < 1 ? ink(u, v, x, y) : undefined;
  });
}

/** Two of each, light and dark as on a chessboard; water's two are frames of its ripple. */
export const tops = [
  ...SURFACES.flatMap(([ramp, pattern]) =>
    [2, 3].map((base) =>
      diamond((u, v, x, y) => {
        if (u > 0.96 || v > 0.96) return tone(ramp, base + 1);
        return tone(ramp, u < 0.035 || v < 0.035 ? 1 : base + pattern(u, v, x, y));
      }),
    ),
  ),
  ...[0, 1].map((frame) =>
    diamond((u, v, x, y) => {
      const ripple = y % 2 ? 0 : speckle((x + 3 * frame + 5 * y) >> 3, y);
      if (u > 0.96 || v > 0.96) return tone(P.WATER, 3);
      return tone(P.WATER, ripple > 0.95 ? 4 : ripple > 0.8 ? 3 : 2);
    }),
  ),
];

/** A face that hangs from the top's lower left (0) or lower right (1) edge. */
function hanging(side: number, height: number, ink: (x: number, down: number) => number) {
  const face = new Canvas(32, 16 + height).fill((x, y) => {
    const down = y - ((x + 1) >> 1);
    return down >= 0 && down < height ? ink(x, down) : undefined;
  });
  return side ? face.mirrored() : face;
}

function course(ramp: Ramp, level: number, side: number): Canvas {
  return hanging(side, COURSE_PX, (x, down) => {
    const fringe = ramp === P.GRASS || ramp === P.MOSS ? 3 + 3 * speckle(x >> 1, level) : 3;
    if (down < fringe) return tone(ramp, 1 - side);
    const joint = down === COURSE_PX - 1 || (x + 8 * level) % 16 === 3;
    const lit = down < fringe + 1 ? -1 : speckle(x >> 1, down + level) > 0.85 ? 1 : 0;
    return tone(P.ROCK, 3 - side + (joint ? -2 : lit));
  });
}

const fall = (frame: number, side: number) =>
  hanging(side, COURSE_PX, (x, down) => {
    const streak = (down + 12 * speckle(x >> 1, 1) + 12 - 4 * frame) % 12;
    return tone(P.WATER, 1 - side + (streak < 1 ? 3 : streak < 4 ? 1 : 0));
  });

/** Left and right for each height, and then for each frame of a waterfall. */
export const sides = [
  ...SURFACES.flatMap(([ramp], level) => times(2, (side) => course(ramp, level, side))),
  ...times(3, (frame) => times(2, (side) => fall(frame, side))).flat(),
];

/** The rock under an island's rim. */
export const roots = times(6, (i) =>
  hanging(i % 2, 30, (x, down) => {
    const [tooth, within] = [x >> 4, (x % 16) / 16];
    const length = 8 + (10 + 12 * speckle(tooth, i)) * (1 - Math.abs(2 * within - 1));
    const vine = speckle(x >> 1, i + 7) > 0.8 && down < 22 * speckle(x >> 1, i);
    if (vine) return tone(P.LEAF, 2 - (i % 2) - ((down >> 1) % 2));
    if (down > length) return 0;
    return down > length - 2 ? P.INK : tone(P.ROCK, 2 - (i % 2) - (within > 0.5 ? 1 : 0));
  }),
);

/** Clumps of flowers for the lawns, and a lily pad. */
export const flowers = [
  ...[P.WHITE, P.PINK, P.PLUM].map((petals, kind) => {
    const clump = new Canvas(20, 12);
    for (const i of [0, 1, 2]) {
      const [x, y] = [3 + 6 * i, 2 + ((3 * i + 2 * kind) % 5)];
      clump.rect(x, y, 1, 5, tone(P.LEAF, 1)).rect(x - 1, y, 3, 1, tone(petals, 4));
      clump.rect(x, y - 1, 1, 3, tone(petals, 4)).rect(x, y, 1, 1, tone(P.GOLD, 2));
    }
    return clump;
  }),
  new Canvas(20, 12)
    .ellipse(10, 7, 9, 4.5, tone(P.LEAF, 1))
    .ellipse(10, 6, 9, 4, (x, y) => (x > 11 && y === 6 ? undefined : tone(P.LEAF, 3)))
    .ellipse(8, 3.5, 3.5, 2.5, (x) => tone(P.PINK, 3 + (x % 2))),
];

/** Whole blocks of the same faces, which the game does not use: its tests compare the cost. */
export const blocks = [
  ...times(2 * SURFACES.length, (i) => [i, i - (i % 2)]),
  [2 * SURFACES.length, 2 * SURFACES.length],
].map(([top = 0, side = 0]) => {
  const pieces = [tops[top], sides[side], sides[side + 1]].filter((face) => face !== undefined);
  return pieces.reduce(
    (block, face, i) => block.stamp(face, i === 2 ? 32 : 0, i ? 16 : 0),
    new Canvas(64, 32 + COURSE_PX),
  );
});
