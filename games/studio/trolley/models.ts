// The trolley, the guests and the furniture.

import type { Canvas } from "../lib/canvas.ts";
import { seededRandom, times } from "../lib/numbers.ts";
import { ball, box, drum, type Part, pair, render, type Vector, wheel } from "./clay.ts";
import type { Ramp } from "./palette.ts";
import * as P from "./palette.ts";

const stripes =
  (count: number, a: Ramp, b: Ramp) =>
  ([x, y]: Vector) =>
    Math.floor((Math.atan2(y, x) / (2 * Math.PI) + 1) * count) % 2 ? a : b;

const trolley = [
  ...pair((side) =>
    [-9, 9].map((x) =>
      wheel([x, 10 * side, 5], [5, 1.8, 5], ([u, , w]) => (u * u + w * w < 0.4 ? P.GOLD : P.DARK)),
    ),
  ),
  box([0, 0, 15], [13, 9.5, 9], ([x, , z]) => (z < -0.6 ? P.GOLD : x > 0.99 ? P.WHITE : P.RED)),
  box([0, 0, 25], [14.5, 11, 1.2], ([x, y]) => (x * x > 0.75 || y * y > 0.65 ? P.GOLD : P.WHITE)),
  ...pair((side) => [
    ball([13, 4.8 * side, 16], [1, 2.2, 3.4], P.DARK),
    ball([13.6, 4.8 * side + 0.5, 17.2], 0.9, P.WHITE),
    ball([13, 7.6 * side, 11.5], [0.6, 1.8, 1.3], P.PINK),
    drum([-14, 8 * side, 29], [1.3, 1.3, 6], P.GOLD),
  ]),
  box([13, 0, 11], [0.4, 2, 0.7], P.DARK),
  wheel([-14, 0, 35], [2, 10, 2], P.TEAL),
];

function guest(fur: Ramp, coat: Ramp, features: Part[], happy: boolean, eyeZ = 36): Part[] {
  return [
    drum([0, 0, 2], [8, 8, 2], P.WOOD),
    drum([0, 0, 7], [13, 13, 3], coat),
    ball([-10, 0, 16], [3.5, 12, 12], coat),
    ball([0, 0, 17], [8, 9, 9], ([x]) => (x > 0.72 ? P.WHITE : fur)),
    ball([1, 0, 31], [10.5, 12, 10], fur),
    ...pair((side) => [
      ball([10, 5 * side, 11], [4.5, 3, 3], fur),
      happy ? ball([4, 13 * side, 25], [3, 3, 4.5], fur) : ball([5, 9 * side, 17], [4, 3, 3], fur),
      ball([9.4, 4.6 * side, eyeZ], happy ? [1.9, 2.6, 1] : [1.8, 1.8, 2.5], P.DARK),
      ball([10.6, 4.6 * side, eyeZ + 1.4], happy ? 0.1 : 0.8, P.WHITE.slice(3)),
      ball([8.4, 8 * side, 32], [1.2, 2, 1.5], P.PINK),
      ball([8, 2.5 * side, 21.5], [1.5, 2.5, 1.8], coat),
    ]),
    ...features,
  ];
}

const muzzle = (length: number, colour: Ramp, nose: Ramp) => [
  ball([10, 0, 31.5], [length, 4.2, 3.2], colour),
  ball([9.6 + length, 0, 33], 1.6, nose),
];
const ears = (y: number, z: number, size: Vector, fur: Ramp, lining: Ramp) =>
  pair((side) => [
    ball([0, y * side, z], size, ([u, v, w]) => (u > 0 && v * v + w * w < 0.4 ? lining : fur)),
  ]);

// biome-ignore format: a guest a line
const GUESTS: Record<string, [fur: Ramp, coat: Ramp, features: Part[], eyeZ?: number]> = {
  rabbit: [P.WHITE, P.PLUM, [...ears(5.5, 46, [2.4, 3.6, 10], P.WHITE, P.PINK), ...muzzle(2.5, P.WHITE, P.PINK)]],
  bear: [P.FUR, P.TEAL, [...ears(9, 40, [2.8, 4.6, 4.6], P.FUR, P.PINK), ...muzzle(4, P.SAND, P.DARK)]],
  fox: [P.ORANGE, P.PLUM, [...ears(7.5, 42, [2.4, 4, 7], P.ORANGE, P.DARK), ...muzzle(6, P.WHITE, P.DARK)]],
  frog: [P.LIME, P.RED, [...pair((side) => [ball([5, 5.2 * side, 39], 5, ([x]) => (x > 0.35 ? P.WHITE : P.LIME))]), ball([10, 0, 32], [2, 6, 0.8], P.DARK)], 39.5],
};

const urn = [
  drum([0, 0, 4], [14, 14, 4], P.WOOD),
  drum([0, 0, 11], [6, 6, 3], P.GOLD),
  ball([0, 0, 25], [13, 13, 14], ([, , z]) => (Math.abs(z - 0.25) < 0.16 ? P.WHITE : P.TEAL)),
  drum([0, 0, 38], [7, 7, 1.5], P.GOLD),
  ball([0, 0, 40], [6, 6, 4], P.TEAL),
  ball([0, 0, 45], 2.6, P.GOLD),
  ...times(7, (i) => ball([12 + i * 1.5, 0, 20 + i * i * 0.36], 3.8 - i * 0.25, P.GOLD)),
  ...times(12, (i) =>
    ball([-11 - 8 * Math.sin(i * 0.285), 0, 26 + 8 * Math.cos(i * 0.285)], 2, P.GOLD),
  ),
];

const tier = (z: number, radius: number) =>
  drum([0, 0, z], [radius, radius, 4.5], ([x, y, w]) =>
    w > 0.35 + 0.3 * Math.sin(9 * Math.atan2(y, x)) ? P.WHITE : P.PINK,
  );
const cakes = [
  drum([0, 0, 6], [15, 15, 6], stripes(16, P.WHITE, P.PLUM)),
  drum([0, 0, 13], [17, 17, 1], P.GOLD),
  tier(18.5, 13),
  tier(27.5, 8.5),
  ball([0, 0, 35], 3.6, P.RED),
  ...times(6, (i) => ball([11 * Math.cos(i * 1.047), 11 * Math.sin(i * 1.047), 24], 2, P.RED)),
];

const ices = [
  box([0, 0, 12], [13, 10, 9], ([x, y]) =>
    Math.floor((x + y) * 2.5 + 10.5) % 2 ? P.WHITE : P.RED,
  ),
  box([0, 0, 21], [14.5, 11.5, 1], P.WHITE),
  ...pair((side) => [wheel([0, 11 * side, 6], [6, 1.3, 6], P.GOLD)]),
  ...times(9, (i) => drum([0, 0, 23 + i * 1.8], [2 + i * 0.7, 2 + i * 0.7, 1], P.GOLD)),
  ball([0, 0, 42], [9, 9, 7.5], P.LIME),
  ball([0, 0, 49], [5, 5, 4], P.LIME),
];

const crank = [
  drum([0, 0, 3], [13, 13, 3], P.PLUM),
  drum([0, 0, 12], [4, 4, 8], P.WHITE),
  drum([0, 0, 20], [12, 12, 2], P.GOLD),
  ...times(8, (i) =>
    drum([13 * Math.cos(i * 0.785), 13 * Math.sin(i * 0.785), 20], [3, 3, 2], P.GOLD),
  ),
  ball([0, 0, 22], 3.5, P.PLUM),
  drum([8, 0, 27], [1.6, 1.6, 6], P.WHITE),
  ball([8, 0, 34], 4, P.RED),
];

function foliage(count: number, radius: number, z: number, size: number, colour: Ramp): Part[] {
  const random = seededRandom(count);
  return times(count, (i) => {
    const rise = 1 - (1.4 * (i + 0.5)) / count;
    const reach = radius * Math.sqrt(1 - rise * rise);
    const centre = [reach * Math.cos(i * 2.4), reach * Math.sin(i * 2.4), z + radius * rise];
    return ball([centre[0] ?? 0, centre[1] ?? 0, centre[2] ?? 0], size + random() * 1.2, colour);
  });
}

const tree = [
  drum([0, 0, 14], [3.6, 3.6, 14], P.WOOD),
  ball([0, 0, 1], [7, 7, 4], P.WOOD),
  ...foliage(34, 17, 38, 6.5, P.BLOSSOM),
];
const bush = [...foliage(22, 11, 8, 5, P.LEAF), ...foliage(11, 16, 8, 1.6, P.PINK)];
const lamp = [
  drum([0, 0, 2], [6, 6, 2], P.PLUM),
  drum([0, 0, 18], [1.8, 1.8, 16], P.PLUM),
  ball([0, 0, 39], 7, P.GOLD.slice(2)),
  ball([0, 0, 45], [7, 7, 2.5], P.PLUM),
];
const cat = (breath: number) => [
  ball([-2, 0, 6], [12, 12, 7 + breath], ([x, y]) =>
    Math.sin(7 * (x - y)) > 0.4 ? P.ROCK : P.STONE,
  ),
  ball([9, 5, 8], [7, 7.5, 6.5], P.STONE),
  ...pair((side) => [
    ball([9 - 3.5 * side, 5 + 3.5 * side, 15], [2, 2, 3.6], P.ROCK),
    ball([13.4 - 2.2 * side, 9.6 + 2.2 * side, 9], [1.4, 1.4, 0.6], P.DARK),
  ]),
  ...times(8, (i) => ball([13 * Math.cos(2.7 - i / 6), 14 * Math.sin(2.7 - i / 6), 3], 3, P.ROCK)),
];

const balloon = [
  ball([0, 0, 36], [17, 17, 17], stripes(12, P.WHITE.slice(1), P.PINK)),
  ball([0, 0, 24], [10, 10, 11], stripes(12, P.WHITE.slice(1), P.PINK)),
  ...pair((side) => [drum([3 * side, -3 * side, 9], [0.6, 0.6, 7], P.WOOD)]),
  drum([0, 0, 0], [5, 5, 3.5], P.WOOD),
];

/** What the trolley carries. */
const DISHES = [
  [
    drum([0, 0, 1], [9, 9, 0.6], P.WHITE),
    drum([0, 0, 6.5], [6.5, 6.5, 4.5], ([x, y, z]) =>
      z < 0.99 ? P.TEAL : x * x + y * y < 0.6 ? P.FUR.slice(0, 2) : P.WHITE,
    ),
    ball([5.5, -5.5, 7], 2.6, P.GOLD),
  ],
  [drum([0, 0, 1], [9, 9, 0.6], P.GOLD), tier(6, 7), ball([0, 0, 12.5], 2.8, P.RED)],
  [
    ...times(7, (i) => drum([0, 0, i * 1.5 - 3], [1 + i * 0.6, 1 + i * 0.6, 1], P.GOLD)),
    ball([0, 0, 11], [6.2, 6.2, 5.5], P.LIME),
  ],
];

const facings = (parts: Part[], width: number, height: number) =>
  times(4, (turns) => render(parts, turns, width, height));

export const modelSprites: Record<string, Canvas[]> = {
  trolley: facings(trolley, 40, 54),
  ...Object.fromEntries(
    Object.entries(GUESTS).map(([name, [fur, coat, features, eyeZ]]) => [
      name,
      [false, true].flatMap((happy) =>
        facings(guest(fur, coat, features, happy, eyeZ), 34, name === "rabbit" ? 65 : 60),
      ),
    ]),
  ),
  urn: facings(urn, 38, 56),
  cakes: facings(cakes, 38, 48),
  ices: facings(ices, 40, 61),
  crank: facings(crank, 36, 50),
  tree: [render(tree, 0, 54, 76)],
  bush: [render(bush, 0, 40, 40)],
  lamp: [render(lamp, 0, 18, 58)],
  cat: [0, 1].map((breath) => render(cat(breath), 0, 38, 32)),
  balloon: [render(balloon, 0, 38, 60, 8)],
  dish: DISHES.map((parts) => render(parts, 0, 22, 22, 6)),
};
