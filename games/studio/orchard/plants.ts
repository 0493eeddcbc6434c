// The tiles that grow, and the fence among them.

import { type Canvas, cut, type Point } from "../lib/canvas.ts";
import { seededRandom, TURN, times } from "../lib/numbers.ts";
import { Brush, SIZE, tile } from "./brush.ts";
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
  SOIL,
  WOOD,
} from "./palette.ts";

export const CROWN = { columns: 5, rows: 3 };

export function flowers(kind: number): Canvas {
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

export function crown(ramp: Ramp, seed: number): Canvas[] {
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

export function trunk(flare = 0): Canvas {
  return tile().fill((x, y) => {
    const across = (x - 15.5) / (9 + flare * (y / SIZE) ** 4);
    if (Math.abs(across) > 1) return 0;
    if (Math.abs(across) > 0.85) return SOIL[0];
    const groove = (x + Math.round(Math.sin((y * TURN) / SIZE))) % 6 === 3 && (y + x * 3) % 16 < 11;
    return SOIL[groove || across > 0.4 ? 1 : across < -0.35 ? 3 : 2];
  });
}

export function fence(): Canvas {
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

export function seed(): Canvas {
  const brush = tile()
    .ball(16, 20, 8, 9, GOLD)
    .ball(16, 13, 10, 4.5, CLAY)
    .limb([16, 8], [22, 4], 3.5, LIME);
  return brush.rect(12, 19, 2, 4, GLINT).inked().star(4, 6, 4, GLINT).star(28, 26, 3.5, GLINT);
}

export function bud(): Canvas {
  const brush = tile().rect(0, 5, 32, 2, (x) => (x % 8 < 4 ? CREAM[2] : undefined));
  return brush.ball(16, 7, 4.5, 5.5, LIME, INK).ball(16, 4, 2.2, 2.2, BLOSSOM);
}

export function leaf(): Canvas {
  const brush = tile().line([0, 8], [32, 8], 4, LIME[0]).ball(16, 7, 15, 6, LIME, INK);
  return brush.line([5, 7], [27, 7], 1.2, LIME[0]).line([16, 14], [19, 20], 2, LIME[0]);
}

export function thorns(): Canvas {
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
