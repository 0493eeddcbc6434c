// The sky, in bands that wrap round, so that each can drift at its own speed.

import { Canvas, shade, tone } from "../lib/canvas.ts";
import { seededRandom, times } from "../lib/numbers.ts";
import { CLOUD, SKY, STAR } from "./palette.ts";

const WIDTH = 640;

function puff(sky: Canvas, x: number, y: number, radius: number, floor: number, light: number) {
  for (const centre of [x - WIDTH, x, x + WIDTH]) {
    sky.rect(centre - radius * 1.4, y - radius, radius * 2.8, 2 * radius, (px, py) => {
      const [u, v] = [(px - centre) / radius / 1.4, (py - y) / radius];
      if (py >= floor || Math.hypot(u, v) > 1) return undefined;
      const shaded =
        Math.hypot(u + 0.18, v + 0.3) + ((px + py) % 2) * 0.06 > 0.95 || py > floor - 3;
      return tone(CLOUD, light - (shaded ? 1 : 0));
    });
  }
}

export function skyPicture(): Canvas {
  const random = seededRandom(11);
  const sky = new Canvas(WIDTH, 480).fill((x, y) => shade(SKY, y / 330, x, y));
  times(60, () => sky.rect(random() * WIDTH, 20 + random() * 70, 1, 1, STAR));
  // biome-ignore format: a table
  const clouds = [[60, 108, 15], [400, 96, 11], [250, 170, 19], [560, 196, 14], [90, 256, 11], [420, 270, 9]];
  for (const [x = 0, floor = 0, size = 0] of clouds) {
    for (const [along = 0, scale = 0] of [
      [0, 1.3],
      [-1.6, 0.9],
      [1.7, 1],
      [-3, 0.5],
      [3.2, 0.55],
    ]) {
      puff(sky, x + along * size, floor - size * scale * 0.55, size * scale, floor, 4);
    }
  }
  for (const [bank, top] of [288, 336, 392].entries()) {
    const radius = 16 + 6 * bank;
    sky.rect(0, top + radius * 1.5, WIDTH, 200, tone(CLOUD, 1 + bank));
    const count = 20 - 4 * bank;
    for (let i = 0; i < count; i++) {
      const size = radius * (0.8 + 0.3 * random());
      puff(sky, (i * WIDTH) / count, top + size + random() * radius * 0.4, size, 480, 2 + bank);
    }
  }
  return sky;
}
