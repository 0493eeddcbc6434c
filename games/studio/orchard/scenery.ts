// The distance, which is sprites, and the bands that the screen is split among, which are a map.

import { type Canvas, cut, type Point, shade } from "../lib/canvas.ts";
import { seededRandom, TURN, times } from "../lib/numbers.ts";
import { Brush } from "./brush.ts";
import { fruit } from "./creatures.ts";
import {
  BOARD,
  CANOPY,
  CLOUD,
  GOLD,
  GROVE,
  HILL,
  INK,
  MOUNTAIN,
  RED,
  SKY,
  STEEL,
  UNDERGROWTH,
  WHITE,
} from "./palette.ts";
import { foliage } from "./plants.ts";

const wave = (x: number, period: number, phase = 0) => Math.sin((x * TURN) / period + phase);

/** Its last row is one flat colour, which the trees' strip begins with. */
function hills(): Canvas[] {
  const peak = (x: number) =>
    4 + Math.abs(((x + 40) % 256) - 128) / 3.4 + 5 * wave(x, 512) + 2 * wave(x, 32) + 3;
  const ridge = (x: number) => 41 + 8 * wave(x, 256, 1) + 5 * wave(x, 512 / 3);
  const brush = new Brush(512, 64).fill((x, y) => {
    if (y > ridge(x)) return y < ridge(x) + 3 ? HILL[3] : HILL[2];
    if (y < peak(x)) return undefined;
    if (y < 19 + 3 * wave(x, 16)) return MOUNTAIN[3];
    return (x + 40 + 5 * wave(y, 20)) % 256 < 128 ? MOUNTAIN[1] : MOUNTAIN[0];
  });
  for (const x of [40, 54, 150, 290, 304, 320, 440]) {
    brush
      .rect(x - 1, ridge(x), 2, 6, HILL[0])
      .ellipse(x, ridge(x) - 2, 5, 5, HILL[0])
      .ellipse(x - 1, ridge(x) - 3, 3, 3, HILL[1]);
  }
  return cut(brush, 256, 64);
}

function trees(): Canvas {
  const brush = new Brush(256, 128).fill((x, y) => (y > 16 + 6 * wave(x, 256) ? HILL[1] : HILL[2]));
  const wrapped = (x: number, draw: (x: number) => void) =>
    times(3, (i) => draw(x + (i - 1) * 256));
  for (let i = 0; i < 8; i++) {
    wrapped(i * 32 + 8, (x) =>
      brush
        .rect(x - 1, 30, 3, 14 + (i % 2) * 4, HILL[0])
        .ellipse(x, 27 + (i % 2) * 4, 11, 9, HILL[0]),
    );
  }
  brush.where((x, y) => y > 70 + 5 * wave(x, 128), GROVE[3]);
  for (const [i, left] of [40, 128, 212].entries()) {
    const y = 56 + ((i * 9) % 14);
    wrapped(left, (x) =>
      foliage(
        brush.rect(x - 4, y, 8, 60, GROVE[0]),
        [x, y],
        [26, 15],
        11,
        [GROVE[1], GROVE[1], GROVE[2], GROVE[3]],
        i + 1,
      ),
    );
  }
  const hedge = (x: number) => 116 - 9 * Math.abs(wave(x, 64)) - 3 * wave(x, 256);
  return brush.where(
    (x, y) => y > hedge(x),
    (x, y) => (y < hedge(x) + 3 ? GROVE[1] : UNDERGROWTH),
  );
}

function cloud(brush: Brush, x: number, base: number, size: number): Brush {
  for (const [dx, radius] of [
    [-2.3, 0.75],
    [2.4, 0.7],
    [1.1, 1.15],
    [-0.7, 1.5],
  ] as const) {
    const y = base - radius * size * 0.55;
    const puff = (px: number, py: number) =>
      py < base && Math.hypot(px - x - dx * size, py - y) < radius * size;
    brush.where(
      puff,
      (px, py) => CLOUD[py > base - size / 3 ? 1 : puff(px + 2, py + size / 2.5) ? 3 : 2],
    );
  }
  return brush;
}

export const scenerySprites = {
  hills: hills(),
  trees: [trees()],
  cloud: [cloud(new Brush(104, 38), 52, 38, 16)],
  sun: [
    new Brush(52, 52)
      .ellipse(26, 26, 26, 26, (x, y) => ((x + y) % 2 ? GOLD[3] : 0))
      .ellipse(26, 26, 21, 21, GOLD[2])
      .ellipse(25, 25, 18, 18, GOLD[3]),
  ],
  moon: [
    new Brush(44, 44)
      .ellipse(22, 22, 21, 21, GOLD[3])
      .ellipse(14, 26, 3, 3, GOLD[2])
      .ellipse(22, 36, 4, 2.5, GOLD[2])
      .ellipse(31, 15, 17, 17, 0),
  ],
};

const WIDTH = 640;

function sky(): Canvas {
  const brush = new Brush(WIDTH, 96).fill((x, y) => shade(SKY, (y - 44) / 48, x, y));
  for (const [x, base, size] of [
    [70, 78, 8],
    [250, 88, 6],
    [400, 74, 9],
    [560, 86, 7],
  ] as const)
    cloud(brush, x, base, size);
  // The gradient is flat down to the canopy's edge, so that the two bands can part without a seam.
  const random = seededRandom(4);
  brush.rect(0, 0, WIDTH, 30, CANOPY[1]);
  for (const [y, count, ramp] of [
    [34, 32, CANOPY],
    [22, 20, [CANOPY[1], CANOPY[1], CANOPY[1], CANOPY[2]]],
  ] as const) {
    for (let i = 0; i < count; i++) {
      const dy = random() * 6 - 3;
      for (const wrap of i === 0 ? [0, WIDTH] : [0])
        brush.ball((i * WIDTH) / count + wrap, y + dy, 13, 9.5, ramp);
    }
  }
  return brush;
}

function board(): Canvas {
  const brush = new Brush(WIDTH, 64).fill((x, y) => {
    if (y < 2 || y > 61) return INK;
    if (y < 6 || y > 57) return BOARD[3];
    return y < 8 || (y % 9 === 3 && (x + y * 13) % 64 < 40) ? BOARD[1] : BOARD[2];
  });
  for (const x of [12, WIDTH - 12]) for (const y of [16, 48]) brush.ball(x, y, 3, 3, STEEL);
  return brush;
}

const arc = (x: number, y: number, rx: number, ry: number, from: number, to: number) =>
  times(13, (i): Point => {
    const angle = (from + ((to - from) * i) / 12) * TURN;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });

/** Strokes in a box of 44 by 68. The O is an apple. */
// biome-ignore format: a letter a line
const LETTERS: Record<string, Point[][]> = {
  R: [[[0, 68], [0, 0], ...arc(20, 19, 21, 19, -0.25, 0.25), [0, 38]], [[20, 38], [42, 68]]],
  C: [arc(28, 34, 29, 34, 0.16, 0.84)],
  H: [[[0, 0], [0, 68]], [[42, 0], [42, 68]], [[0, 35], [42, 35]]],
  A: [[[-2, 68], [21, 0], [44, 68]], [[7, 48], [35, 48]]],
  D: [[[0, 0], ...arc(12, 34, 31, 34, -0.25, 0.25), [0, 68], [0, 0]]],
};

function logo(): Canvas {
  const brush = new Brush(WIDTH, 128);
  for (const [i, letter] of [..."RCHARD"].entries()) {
    const glyph = new Brush(80, 104);
    const stroke = (
      dx: number,
      dy: number,
      thickness: number,
      ink: number | ((x: number, y: number) => number),
    ) => {
      for (const points of LETTERS[letter] ?? [])
        glyph.path(
          points.map(([x, y]) => [x + 17 + dx, y + 15 + dy]),
          thickness,
          ink,
        );
    };
    stroke(1, 5, 26, INK);
    stroke(0, 0, 26, INK);
    stroke(0, 0, 19, GOLD[0]);
    stroke(-1, -1.5, 15, (x, y) => shade([GOLD[3], GOLD[2], GOLD[2], GOLD[1]], (y - 8) / 84, x, y));
    brush.stamp(glyph, 138 + i * 74, 14 + (i % 2) * 5);
  }
  const apple = new Brush(112, 120);
  fruit(apple, 56, 66, 43, RED, -0.15);
  apple.ellipse(38, 46, 6, 4, WHITE).inked().inked().inked();
  return brush.stamp(apple, 34, 1);
}

/** From the top: canopy and sky (96 lines), the signs' board (64) and the logo (128). */
export const bands = () =>
  new Brush(WIDTH, 288).stamp(sky(), 0, 0).stamp(board(), 0, 96).stamp(logo(), 0, 160);
