// The flight plans: each polyline holds a spline's control points, in screen pixels.
import { pairs } from "./relief.ts";
import { pathLayer, writeTiledMap } from "./tiled.ts";

type Squadron = [wave: number, frame: number, kind: string, count: number, points: number[]];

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
  [1, 150, "moth", 6, upsideDown(SWOOP)],
  [1, 330, "moth", 7, LOOP],
  [1, 520, "spinner", 5, HAIRPIN],
  [2, 0, "spinner", 7, SLALOM],
  [2, 190, "spinner", 5, DIVE],
  [2, 270, "spinner", 5, upsideDown(DIVE)],
  [2, 420, "jelly", 3, CURTAIN],
  [2, 520, "moth", 6, upsideDown(HAIRPIN)],
  [3, 0, "jelly", 4, upsideDown(CURTAIN)],
  [3, 130, "moth", 8, EIGHT],
  [3, 360, "spinner", 6, upsideDown(LOOP)],
  [3, 480, "jelly", 3, HAIRPIN],
  [3, 560, "moth", 5, upsideDown(SLALOM)],
  [0, 0, "koi", 1, [680, 250, 540, 110, 430, 200, 520, 330, 400, 390, 250, 200, -40, 110]],
];

export function writeWaves(): void {
  const paths = SQUADRONS.map(([wave, frame, type, count, points]) => ({
    type,
    points: pairs(points),
    properties: { wave, frame, count },
  }));
  writeTiledMap("game-waves", 32, [pathLayer("squadrons", paths)], []);
}
