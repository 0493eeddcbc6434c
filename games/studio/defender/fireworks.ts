// What shines: flames, shots, blasts, and the intro's pens and beads.

import { Canvas, shade } from "../lib/canvas.ts";
import { seededRandom, TURN, times } from "../lib/numbers.ts";
import { CYAN, FIRE, GOLD, GREEN, INK, WHITE } from "./palette.ts";
import { emboss, glow, oval, plate, union } from "./relief.ts";

export const flame = (length: number) =>
  glow(new Canvas(24, 12), plate(24, 1, 17, 1, 24 - length, 6, 17, 11, 24, 11), FIRE.slice(2), 5);

export const shot = () =>
  glow(new Canvas(24, 10), union(oval(17, 5, 7, 5), oval(11, 5, 11, 2.5)), CYAN.slice(2), 3.5);

/** Green, which no hour of the sky is. */
export const bullet = (radius: number) =>
  glow(new Canvas(16, 16), oval(8, 8, radius), GREEN.slice(2), 5.5).outline(INK);

/** Billows that swell, cool and break up as `age` goes from 0 to 1. */
export function blast(age: number): Canvas {
  const canvas = new Canvas(64, 64);
  const random = seededRandom(5);
  const reach = 5 + 19 * Math.sqrt(age);
  const ring = 14 + 40 * age;
  if (ring < 32) canvas.where((x, y) => Math.abs(Math.hypot(x - 32, y - 32) - ring) < 1.2, WHITE);
  for (let i = 0; i < 13; i++) {
    const [angle, out] = [i * 2.4, reach * (1 - i / 16)];
    const radius = (7 + 6 * random()) * Math.sin(Math.PI * (0.22 + 0.72 * age));
    const [cx, cy] = [32 + out * Math.cos(angle), 32 + out * Math.sin(angle)];
    canvas.ellipse(cx, cy, radius, radius, (x, y) => {
      const edge = Math.hypot(x - cx + 2, y - cy + 2) / radius;
      return shade(FIRE, 1.3 - 0.85 * age - 0.5 * edge * edge, x, y);
    });
  }
  return canvas;
}

export function sparkle(turn: number): Canvas {
  const star = times(8, (i) => {
    const [angle, reach] = [(i / 8 + turn / 4) * TURN, i % 2 ? 4.5 : 14];
    return [14 + reach * Math.cos(angle), 14 + reach * Math.sin(angle)];
  });
  return glow(new Canvas(28, 28), plate(...star.flat()), GOLD.slice(3), 2);
}

/** Far beads are small and dim. `near` is from 0 to 1. */
export function bead(near: number): Canvas {
  const radius = 7 + 8 * near;
  const ramp = near < 0.3 ? CYAN.slice(0, 4) : near < 0.6 ? CYAN.slice(0, 5) : CYAN;
  const canvas = emboss(new Canvas(32, 32), oval(16, 16, radius), ramp, radius);
  const shine = oval(16 - radius / 3, 16 - radius / 2.4, radius / 4);
  return glow(canvas, shine, CYAN.slice(4), 2);
}
