// Marks on the ground, bubbles, particles and the logo.

import { ballInk, Canvas, type Point, tone } from "../lib/canvas.ts";
import { times } from "../lib/numbers.ts";
import { drum, render } from "./clay.ts";
import { across } from "./ground.ts";
import * as P from "./palette.ts";
import { INK, type Ramp } from "./palette.ts";

const white = tone(P.WHITE, 4);

/** A shape that lies on a cell, given from the cell's middle. */
function flat(width: number, height: number, ink: (u: number, v: number) => number) {
  return new Canvas(width, height)
    .fill((x, y) => {
      const [u, v] = across(x + 32 - width / 2, y + 16 - height / 2);
      return ink(u - 0.5, v - 0.5);
    })
    .outline(INK);
}

const frame = (colour: number) =>
  flat(64, 32, (u, v) => {
    const edge = Math.max(Math.abs(u), Math.abs(v));
    return edge > 0.34 && edge < 0.46 ? colour : 0;
  });

const arrow = (facing: number) =>
  flat(28, 16, (u, v) => {
    const [ahead, aside] = facing % 2 ? [v, u] : [u, v];
    const forward = facing < 2 ? ahead : -ahead;
    const halfWidth = forward > 0 ? (0.28 - forward) * 0.8 : forward > -0.24 ? 0.08 : 0;
    return Math.abs(aside) < halfWidth ? tone(P.GOLD, 3) : 0;
  });

function star(size: number, ramp: Ramp): Canvas {
  const middle = size / 2;
  const points = times(10, (i): Point => {
    const reach = (middle - 1) * (i % 2 ? 0.52 : 1);
    const angle = (i * Math.PI) / 5;
    return [middle + reach * Math.sin(angle), middle + 1 - reach * Math.cos(angle)];
  });
  return new Canvas(size, size).polygon(points, ballInk(ramp, middle, middle, middle)).outline(INK);
}

const heart = Canvas.fromText(
  ["           ", "  ##   ##  ", " #o## #### ", " #o####### ", " ######### ", "  #######  "].concat(
    ["   #####   ", "    ###    ", "     #     ", " "],
  ),
  { "#": tone(P.RED, 2), o: white },
).outline(INK);

const arc = (x: number, y: number, radius: number, from: number, to: number) =>
  times(15, (i): Point => {
    const angle = ((from + ((to - from) * i) / 14) * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** The strokes of T, r, o, l, e and y. */
// biome-ignore format: a letter a line
const LETTERS: [width: number, strokes: Point[][]][] = [
  [62, [[[10, 12], [52, 12]], [[31, 12], [31, 58]]]],
  [42, [[[10, 30], [10, 58]], arc(26, 45, 16, 180, 290)]],
  [52, [arc(26, 44, 15, 0, 360)]],
  [28, [[[10, 10], [10, 50]], arc(18, 50, 8, 180, 90)]],
  [52, [[[12, 44], [41, 44]], arc(26, 44, 15, 360, 55)]],
  [50, [[[10, 30], [24, 57]], [[39, 30], [21, 68], [13, 71]]]],
];

function letter([width, strokes]: [number, Point[][]]): Canvas {
  const body = new Canvas(width, 84);
  for (const points of strokes) {
    for (const [i, point] of points.entries()) body.line(points[i - 1] ?? point, point, 12, 1);
  }
  return new Canvas(width, 84)
    .fill((x, y) => {
      if (!body.at(x, y)) return [1, 3, 5].some((d) => body.at(x, y - d)) ? tone(P.RED, 1) : 0;
      if (!body.at(x - 1, y - 2)) return white;
      return tone(
        P.GOLD,
        !body.at(x + 1, y + 2) ? 1 : y + (x % 2) < 30 ? 4 : y + (x % 2) < 49 ? 3 : 2,
      );
    })
    .outline(INK)
    .outline(INK);
}

// biome-ignore format: a table
const POINTER: Point[] = [[6, 1], [14, 1], [14, 8], [19, 8], [10, 19], [1, 8], [6, 8]];
// biome-ignore format: a table
const TAIL: Point[] = [[11, 24], [21, 24], [16, 34]];

export const signSprites: Record<string, Canvas[]> = {
  cursor: [frame(white), frame(tone(P.RED, 3))],
  pointer: [new Canvas(20, 21).polygon(POINTER, (x) => tone(P.RED, x < 10 ? 3 : 2)).outline(white)],
  arrow: times(4, arrow),
  dot: [new Canvas(12, 8).ellipse(6, 4, 5, 3, white).outline(INK)],
  turntable: times(2, (phase) => {
    const rim = ([x = 0, y = 0]: readonly number[]) =>
      x * x + y * y < 0.6 || Math.sin(8 * Math.atan2(y, x) + Math.PI * phase) > 0 ? P.GOLD : P.PLUM;
    return render([drum([0, 0, 0], [22, 22, 1.5], rim)], 0, 48, 28, 14);
  }),
  shadow: [new Canvas(40, 20).ellipse(20, 10, 20, 10, (x, y) => ((x + y) % 2 ? INK : 0))],
  bubble: [new Canvas(32, 35).ellipse(16, 15, 15, 14, white).polygon(TAIL, white).outline(INK)],
  heart: [heart],
  spark: [star(11, P.GOLD.slice(3))],
  puff: [4, 3, 2].map((r) =>
    new Canvas(10, 10).ellipse(5, 5, r, r, ballInk(P.WHITE.slice(2), 5, 5, r)),
  ),
  star: [star(30, P.PLUM.slice(0, 2)), star(30, P.GOLD.slice(1))],
  ...Object.fromEntries(LETTERS.map((strokes, i) => [`logo_${"Troley"[i]}`, [letter(strokes)]])),
};
