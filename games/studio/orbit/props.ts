// The sprites that do not turn.

import { ballInk, Canvas, type Point, shade, tone } from "../lib/canvas.ts";
import { seededRandom, TURN } from "../lib/numbers.ts";
import { pointer } from "./figures.ts";
import {
  count,
  GOLD,
  GRASS,
  HAZE,
  ICE,
  INK,
  RED,
  SEA,
  SPACE,
  STEEL,
  SUIT,
  WHITE,
} from "./palette.ts";

function spikes(centre: number, tips: number, outer: number, inner: number, turns = 0): Point[] {
  return count(2 * tips).map((i) => {
    const [angle, radius] = [TURN * (i / tips / 2 + turns), i % 2 ? inner : outer];
    return [centre + radius * Math.sin(angle), centre - radius * Math.cos(angle)];
  });
}

function star(frame: number): Canvas {
  const points = spikes(22, 5, 21, 11, 0.018 * Math.sin((TURN * frame) / 4));
  const picture = new Canvas(44, 44).polygon(points, ballInk(GOLD.slice(1), 22, 22, 22));
  for (const x of [18, 26]) picture.ellipse(x, 21, 1.6, 3, INK);
  picture.rect(17, 19, 1, 2, WHITE).rect(25, 19, 1, 2, WHITE);
  picture.ellipse(22, 26, 3.5, 3.5, (_, y) => (y >= 26 ? tone(RED, 1) : undefined));
  return picture.outline(tone(GOLD, 0));
}

function gem(frame: number): Canvas {
  const half = [7.5, 7, 5.5, 7][frame] ?? 7;
  const facet = (x: number, y: number) =>
    tone(GRASS, 2 + Number(x < 8 !== frame > 1) + Number(y < 10));
  const points: Point[] = [
    [8, 0.5],
    [8 + half, 10],
    [8, 21],
    [8 - half, 10],
  ];
  return new Canvas(16, 22).polygon(points, facet).rect(7, 6, 2, 2, WHITE).outline(INK);
}

const mine = (frame: number) =>
  new Canvas(36, 36)
    .polygon(spikes(18, 8, 18, 10, frame / 32), (x, y) =>
      tone(RED, Math.hypot(x - 17.5, y - 17.5) / 3.4),
    )
    .ellipse(18, 18, 11.5, 11.5, INK)
    .ellipse(18, 18, 10.5, 10.5, ballInk(RED.slice(0, 4), 18, 18, 11))
    .ellipse(18, 18, 5.5, 5.5, INK)
    .ellipse(18, 18, 3.5, 3.5, tone(GOLD, frame < 2 ? 2 : 4))
    .outline(INK);

/** A hoop with a flag in it, which nobody will take for a mine. */
const beacon = (hoop: number[], flag: number) =>
  new Canvas(36, 36)
    .ellipse(18, 18, 17, 17, ballInk(hoop, 18, 18, 20))
    .ellipse(18, 18, 14, 14, 0)
    .polygon(
      [
        [14, 8],
        [28, 14],
        [14, 20],
      ],
      flag,
    )
    .rect(12, 8, 2, 20, WHITE)
    .outline(INK);

function rocket(): Canvas {
  const picture = new Canvas(64, 96);
  const fin: Point[] = [
    [18, 52],
    [4, 72],
    [2, 94],
    [9, 94],
    [14, 80],
    [24, 76],
  ];
  picture.polygon(fin, tone(RED, 2)).polygon(
    fin.map(([x, y]) => [64 - x, y]),
    tone(RED, 1),
  );
  picture.rect(23, 76, 18, 8, (x) => tone(STEEL, 4 - (x - 23) / 5));
  const halfWidth = (y: number) => 19 * Math.sin((Math.PI * Math.max(0, y - 1)) / 100) ** 0.7;
  picture.where(
    (x, y) => y < 78 && Math.abs(x - 32) < halfWidth(y),
    (x, y) => {
      const paint = y < 23 || (y > 63 && y < 69) ? RED.slice(0, 4) : SUIT;
      return shade(paint, 1.1 - 0.75 * Math.abs((x - 26) / halfWidth(y + 1)), x, y);
    },
  );
  picture.ellipse(32, 42, 11, 11, tone(GOLD, 1)).ellipse(31.5, 41.5, 10, 10, tone(GOLD, 3));
  return picture
    .ellipse(32, 42, 8, 8, ballInk(SEA, 32, 42, 8))
    .rect(31, 66, 3, 24, tone(RED, 2))
    .outline(INK);
}

function flame(frame: number): Canvas {
  const picture = new Canvas(28, 44);
  for (const layer of count(4)) {
    const [half, tip] = [12 - 3 * layer, 44 - 7 * layer - 6 * frame];
    const ink = tone(GOLD, layer + 1);
    picture.ellipse(14, 11, half, half - 1, ink).polygon(
      [
        [14 - half, 13],
        [14 + half, 13],
        [14, tip],
      ],
      ink,
    );
  }
  return picture;
}

const heart = (colours: number[]) =>
  new Canvas(24, 24)
    .where(
      (x, y) => {
        const [u, v] = [(x - 12) / 9, (12.5 - y) / 8.5];
        return (u * u + v * v - 1) ** 3 < u * u * v ** 3;
      },
      ballInk(colours, 12, 11, 13),
    )
    .outline(INK);
const smallStar = (colours: number[]) =>
  new Canvas(24, 24).polygon(spikes(12, 5, 12, 6), ballInk(colours, 12, 12, 13)).outline(INK);

/** It repeats every half width, a row down, as sky.lua staggers its rows. */
function nebula(): Canvas {
  const [width, height, random] = [256, 160, seededRandom(7)];
  const wave = (x: number, y: number, across: number, down: number, phase: number) =>
    Math.sin(TURN * ((across * x) / width + ((down + across / 2) * y) / height) + phase);
  const picture = new Canvas(width, height).fill((x, y) => {
    const swirl = wave(x, y, 2, -2, 1) + 0.5 * wave(x, y, 3, 1, 2) + 0.25 * wave(x, y, 7, -6, 0);
    return shade(SPACE, 0.36 + 0.26 * wave(x, y, 1, 0, 0.8 * swirl) + 0.09 * swirl, x, y);
  });
  for (const i of count(46)) {
    const [x, y] = [3 + Math.floor(random() * 250), 3 + Math.floor(random() * 154)];
    if (i < 3) picture.rect(x - 2, y, 5, 1, tone(HAZE, 3)).rect(x, y - 2, 1, 5, tone(HAZE, 3));
    picture.rect(x, y, 1, 1, i < 12 ? WHITE : tone(HAZE, 2 + (i % 3)));
  }
  return picture;
}

function giant(): Canvas {
  const ring = (front: boolean) => (x: number, y: number) => {
    const v = y - 32 + 0.25 * (x - 60);
    const radius = Math.hypot((x - 60) / 58, v / 12);
    return radius < 1 && radius > 0.68 && v > 0 === front;
  };
  return new Canvas(120, 64)
    .where(ring(false), tone(HAZE, 2))
    .ellipse(60, 32, 28, 28, ballInk(HAZE.slice(0, 4), 60, 32, 28))
    .where(ring(true), tone(HAZE, 3));
}

export const props: Record<string, Canvas[]> = {
  star: count(4).map(star),
  gem: count(4).map(gem),
  mine: count(4).map(mine),
  beacon: [beacon(STEEL.slice(2), tone(STEEL, 3)), beacon(SEA.slice(3), tone(GOLD, 3))],
  rocket: [rocket()],
  flame: count(2).map(flame),
  spark: count(4).map((age) =>
    new Canvas(14, 14).polygon(spikes(7, 4, 8 - 1.5 * age, 2.4), tone(GOLD, 4 - age)),
  ),
  puff: [5, 7, 5, 3].map((size) =>
    new Canvas(14, 14).ellipse(7, 7, size, size, ballInk(SUIT, 7, 7, size)),
  ),
  mote: [new Canvas(3, 3).rect(1, 0, 1, 3, tone(ICE, 2)).rect(0, 1, 3, 1, tone(ICE, 3))],
  icon: [
    heart(RED.slice(1, 4)),
    heart(STEEL.slice(1, 2)),
    smallStar(GOLD.slice(1)),
    smallStar(STEEL.slice(1, 2)),
  ],
  pointer,
  giant: [giant()],
  nebula: [nebula()],
};
