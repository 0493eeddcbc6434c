// The worm, the apple, the snail, the gnome and King Grub. All face right.

import type { Canvas, Point } from "../lib/canvas.ts";
import { TURN, times } from "../lib/numbers.ts";
import { Brush } from "./brush.ts";
import {
  BLUE,
  CLAY,
  CREAM,
  GOLD,
  INK,
  LIME,
  PINK,
  PLUM,
  type Ramp,
  RED,
  STEEL,
  WHITE,
} from "./palette.ts";

function worm(hump: number, headY: number, awake: boolean): Canvas {
  const brush = new Brush(48, 32);
  for (let i = 0; i < 5; i++) {
    const x = 7 + hump / 3 + i * (6 - hump / 12);
    brush.ball(
      x,
      25 - hump * Math.sin((i * Math.PI) / 4) ** 2,
      4.5 + i / 4,
      5,
      i === 3 ? RED : PINK,
    );
  }
  brush.ball(35, (headY + 26) / 2, 6, 6, PINK).ball(37, headY, 8.5, 8, PINK);
  if (!awake)
    return brush
      .crossedEye(34, headY - 1, 2)
      .crossedEye(41, headY - 1, 2)
      .inked();
  brush.eye(35, headY - 2, 2.6).eye(41.5, headY - 2, 2.3);
  return brush.line([37, headY + 5], [41, headY + 4], 1.5, PINK[0]).inked();
}

/** A fruit with its stalk, turned by `angle`. */
export function fruit(brush: Brush, x: number, y: number, radius: number, ramp: Ramp, angle = 0) {
  const at = (along: number, across: number): Point => [
    x + radius * (along * Math.sin(angle) + across * Math.cos(angle)),
    y + radius * (-along * Math.cos(angle) + across * Math.sin(angle)),
  ];
  for (const side of [-0.35, 0.35])
    brush.ball(...at(0.25, side), radius * 0.7, radius * 0.72, ramp);
  brush.ellipse(x, y + 0.5, radius, radius * 0.9, ramp[0]);
  brush.ball(x, y, radius * 0.98, radius * 0.88, ramp, ramp[1]);
  brush.line(at(0.7, 0), at(1.15, -0.1), radius / 5, CLAY[0]);
  brush.limb(at(1.05, 0.2), at(1.1, 0.5), radius / 4.5, LIME);
  return at;
}

function walkingApple(frame: number): Canvas {
  const [brush, step] = [new Brush(36, 42), 4 * Math.cos((frame * TURN) / 4)];
  brush.ball(14 + step, 38, 4, 2.3, GOLD).ball(22 - step, 38, 4, 2.3, GOLD);
  const y = 23 - (frame % 2);
  fruit(brush, 18, y, 14, RED);
  brush
    .eye(18, y, 3)
    .eye(26, y, 2.7)
    .line([14, y - 6], [20, y - 3.5], 2, INK);
  brush.line([24, y - 3.5], [29, y - 6], 2, INK);
  return brush.line([20, y + 7], [25, y + 7], 1.6, INK).inked();
}

function stunnedApple(angle: number): Canvas {
  const brush = new Brush(38, 38);
  const at = fruit(brush, 19, angle ? 19 : 22, 14, RED, angle);
  brush.crossedEye(...at(0, -0.3), 2.2).crossedEye(...at(0, 0.4), 2.2);
  return brush.ellipse(...at(-0.5, 0.05), 2.5, 2.2, INK).inked();
}

function shell(brush: Brush, x: number, y: number, angle: number): Brush {
  const spiral = times(40, (i): Point => {
    const [reach, turn] = [1 + i * 0.29, angle + i * 0.29];
    return [x + reach * Math.cos(turn), y + reach * Math.sin(turn)];
  });
  return brush.ball(x, y, 14, 14, PLUM).path(spiral, 3.2, PLUM[0]).path(spiral, 1.5, GOLD[2]);
}

function snail(stretch: number): Canvas {
  const brush = new Brush(50, 40);
  brush.limb([6 - stretch, 34], [36, 34], 6, LIME).limb([36, 33], [39 + stretch, 23], 9, LIME);
  for (const x of [36, 43]) {
    brush.line([39 + stretch, 21], [x + stretch, 12], 2.5, LIME[1]).eye(x + stretch, 11, 2.4);
  }
  brush.line([40 + stretch, 27], [43 + stretch, 26], 1.3, INK);
  return shell(brush, 19, 19 + stretch / 2, 0).inked();
}

function gnome(step: number, lean: number, face: "stern" | "alert" | "dizzy"): Canvas {
  const brush = new Brush(48, 60);
  const [x, y] = [23 + lean, 25 + Math.abs(step) / 4];
  brush.line([39, 54], [41 + lean / 2, 14], 2.4, CLAY[2]);
  for (const tine of [-4, 0, 4])
    brush.line([41 + tine + lean / 2, 14], [41 + tine + lean / 2, 7], 1.8, STEEL[3]);
  brush.line([37 + lean / 2, 14], [45 + lean / 2, 14], 2, STEEL[2]);
  brush
    .ball(27 - step, 55, 6, 3, CLAY)
    .ball(22, 42, 13, 11, BLUE)
    .ball(18 + step, 55.5, 6, 3, CLAY);
  brush.dye(BLUE, [INK, INK, CLAY[0], CLAY[1]], (_, py) => py > 45 && py < 49);
  brush.ball(39, 38, 3, 3, PINK).ball(x, y, 10.5, 9, [PINK[1], PINK[2], PINK[3], PINK[3]]);
  for (const [dx, dy, r] of [
    [-6, 7, 5],
    [9, 7, 4],
    [3, 16, 4],
    [2, 10, 7],
  ] as const) {
    brush.ball(x + dx, y + dy, r, r, CREAM, CREAM[1]);
  }
  for (const dx of [-1, 7]) {
    if (face === "dizzy") brush.crossedEye(x + dx, y - 1, 2);
    else brush.eye(x + dx, y - 1, face === "alert" ? 3 : 2.2);
  }
  brush.ball(x + 5, y + 4, 3.4, 2.8, RED);
  const brim = y - (face === "alert" ? 9 : 6);
  // biome-ignore format: a shape a line
  brush.polygon([[x - 11, brim], [x - 8, brim - 14], [x + 8, brim - 14], [x + 11, brim]], (px) => STEEL[px < x - 4 ? 3 : px < x + 5 ? 2 : 1]);
  brush.rect(x - 9, brim - 9, 18, 1, STEEL[0]).limb([x - 11, brim], [x + 11, brim], 3, STEEL);
  return brush
    .limb([13, 38], [11 - step / 2, 44], 4, BLUE)
    .ball(11 - step / 2, 46, 2.5, 2.5, PINK)
    .inked();
}

function grubHead(gape: number, dazed: boolean): Canvas {
  const brush = new Brush(70, 78).ball(34, 47, 31, 28, LIME);
  // biome-ignore format: a shape a line
  brush.polygon([[16, 26], [11, 6], [22, 14], [31, 2], [40, 14], [51, 6], [47, 26]], (x, y) => GOLD[y > 21 ? 1 : x < 24 ? 3 : 2]);
  brush.ball(31, 17, 3, 3, RED).ellipse(18, 55, 6, 4, LIME[1]);
  brush.ellipse(46, 60, 16, gape + 1.5, INK).ellipse(46, 61, 13, gape - 1, RED[0]);
  for (const x of [36, 44, 52])
    brush.polygon(
      [
        [x - 3, 60 - gape],
        [x + 4, 60 - gape],
        [x + 0.5, 67 - gape],
      ],
      WHITE,
    );
  if (dazed) return brush.crossedEye(36, 40, 5).crossedEye(54, 40, 4).inked();
  brush.eye(36, 41, 6.5).eye(54, 41, 5.5);
  return brush.line([27, 30], [42, 36], 4, INK).line([49, 36], [60, 31], 4, INK).inked();
}

function grubSegment(frame: number, weak: boolean): Canvas {
  const brush = new Brush(54, 54);
  brush.ball(17 + frame * 5, 49, 4, 3, CLAY).ball(37 - frame * 5, 49, 4, 3, CLAY);
  if (weak) {
    brush
      .ball(27, 26, 23 + frame, 22 + frame, GOLD, GOLD[3])
      .ball(27, 25, 13 + frame * 2, 13 + frame * 2, RED);
    return brush.star(27, 25, 9 + frame * 2, GOLD[3]).inked();
  }
  brush.ball(27, 26, 24, 23, LIME);
  const edge = (x: number) => 33 - (x - 27) ** 2 / 70;
  brush.dye(LIME, STEEL, (x, y) => y < edge(x));
  brush.dye(LIME, [INK, INK, INK, INK], (x, y) => y < edge(x) + 1.5);
  for (const x of [11, 21, 33, 43]) brush.ball(x, edge(x) - 5, 1.6, 1.6, CREAM, STEEL[0]);
  return brush.inked();
}

export const creatureSprites = {
  "worm.crawl": [1, 5, 10, 5].map((hump) => worm(hump, 13 + hump / 5, true)),
  "worm.stunned": [worm(0, 22, false)],
  "worm.waking": [worm(2, 19, true)],
  "apple.walk": times(4, walkingApple),
  "apple.stunned": [stunnedApple(0)],
  "apple.roll": times(4, (i) => stunnedApple(((i + 0.5) * TURN) / 4)),
  "snail.crawl": [snail(0), snail(2)],
  "snail.shell": times(4, (i) => shell(new Brush(32, 32), 16, 16, (i * TURN) / 4).inked()),
  "guard.walk": [5, 0, -4, 0].map((step) => gnome(step, 1, "stern")),
  "guard.alert": [gnome(-2, -1, "alert")],
  "guard.dizzy": [gnome(0, -4, "dizzy"), gnome(0, 3, "dizzy")],
  "grub.head": [grubHead(4, false), grubHead(8, false)],
  "grub.dazed": [grubHead(6, true)],
  "grub.armour": times(2, (i) => grubSegment(i, false)),
  "grub.weak": times(2, (i) => grubSegment(i, true)),
};
