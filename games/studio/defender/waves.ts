// The flight plans: each polyline holds a spline's control points, in screen pixels.

import { pathLayer, writeScreen } from "./maps.ts";
import { pairs } from "./relief.ts";

/** `spread` is the pixels between its three files, and `round` the first in which it flies. */
type Squadron = [
  wave: number,
  frame: number,
  kind: string,
  count: number,
  points: number[],
  spread?: number,
  round?: number,
];

const upsideDown = (points: number[]) => points.map((value, i) => (i % 2 ? 496 - value : value));

const SWOOP = [680, 130, 520, 130, 380, 210, 220, 240, 80, 160, -40, 120];
const LOOP = [680, 380, 460, 380, 300, 290, 340, 140, 470, 130, 490, 260, 300, 330, -40, 300];
const HAIRPIN = [680, 90, 420, 100, 240, 170, 240, 250, 420, 280, 680, 270];
const SLALOM = [680, 250, 560, 130, 440, 360, 310, 130, 180, 360, 60, 200, -40, 240];
const DIVE = [560, 0, 540, 150, 440, 300, 260, 380, -40, 400];
const CURTAIN = [680, 80, 560, 100, 520, 250, 560, 400, 680, 420];
const EIGHT = [
  680, 160, 500, 120, 400, 250, 300, 370, 220, 250, 310, 130, 420, 260, 520, 380, 680, 340,
];

// Wave 0 is the bonus fish, which comes when it likes.
const SQUADRONS: Squadron[] = [
  [1, 0, "moth", 6, SWOOP],
  [1, 110, "moth", 6, upsideDown(SWOOP), 30],
  [1, 200, "jelly", 3, CURTAIN, 0, 2],
  [1, 270, "moth", 9, LOOP, 36],
  [1, 400, "spinner", 6, DIVE, 0, 3],
  [1, 470, "spinner", 6, HAIRPIN, 28],
  [1, 520, "spinner", 6, upsideDown(HAIRPIN), 28, 2],
  [2, 0, "spinner", 8, SLALOM, 40],
  [2, 40, "moth", 6, HAIRPIN, 28, 3],
  [2, 180, "spinner", 5, DIVE],
  [2, 220, "spinner", 5, upsideDown(DIVE)],
  [2, 360, "jelly", 3, CURTAIN],
  [2, 440, "moth", 6, upsideDown(HAIRPIN), 28],
  [2, 520, "moth", 6, upsideDown(LOOP), 40, 2],
  [3, 0, "jelly", 4, upsideDown(CURTAIN)],
  [3, 90, "moth", 9, EIGHT, 44],
  [3, 200, "spinner", 5, upsideDown(DIVE), 0, 2],
  [3, 300, "spinner", 6, upsideDown(LOOP), 40],
  [3, 400, "jelly", 3, HAIRPIN],
  [3, 420, "jelly", 3, upsideDown(HAIRPIN), 0, 4],
  [3, 500, "moth", 6, upsideDown(SLALOM), 48],
  [0, 0, "koi", 1, [680, 250, 540, 110, 430, 200, 520, 330, 400, 390, 250, 200, -40, 110]],
];

export function writeWaves(): void {
  const paths = SQUADRONS.map(([wave, frame, type, count, points, spread = 0, round = 1]) => ({
    type,
    points: pairs(points),
    properties: { wave, frame, count, spread, round },
  }));
  writeScreen("game-waves", 32, [pathLayer("squadrons", paths)]);
}
