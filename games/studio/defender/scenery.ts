// The bay, as one picture in bands that scenery.lua scrolls at their own speeds. Each band wraps
// sideways. The ramps' colours here are those of dusk: daylight.lua sets them by the hour.

import { Canvas, shade } from "../lib/canvas.ts";
import { writeMap, writePalette, writePng } from "../lib/files.ts";
import { seededRandom, TURN, times } from "../lib/numbers.ts";
import { DistinctTiles } from "../lib/tiled.ts";
import { SHEET_COLUMNS } from "./maps.ts";
import { addRamp, FOLDER, gradient } from "./palette.ts";

const WIDTH = 640;
const [HIGH_CLOUDS, LOW_CLOUDS, PEAKS, CITY, SHORE, SEA] = [192, 240, 280, 336, 388, 408];

const PALETTE = [0];
const ramp = (count: number, ...stops: number[]) => addRamp(PALETTE, gradient(stops, count));
const SKY = ramp(24, 0x120c3c, 0x3c1c70, 0x9c3480, 0xf8845c);
const CLOUD = ramp(4, 0x542470, 0xffa080);
const ROCK = ramp(8, 0x38205c, 0xb04c78);
const TOWER = ramp(4, 0x140c30, 0x4c2868);
const WATER = ramp(12, 0x0c0c34, 0x48246c, 0xe87868);
const STAR = ramp(4, 0x6860a8, 0xffffff);
const PLANET = ramp(8, 0x281860, 0x6c4898, 0xe0a0b0);
const LAMP = addRamp(PALETTE, [0xb86838, 0xffd070, 0x68d8e8]);

const random = seededRandom(11);
const between = (least: number, most: number) => least + (most - least) * random();
const wave = (x: number, count: number, shift = 0) => Math.sin((x / WIDTH) * TURN * count + shift);
const skyAt = (x: number, y: number) => shade(SKY, (y / PEAKS) ** 1.5, x, y);
function wrapped(draw: (shift: number) => void): void {
  for (const shift of [-WIDTH, 0, WIDTH]) draw(shift);
}

function planet(canvas: Canvas, centreX: number, centreY: number, radius: number): void {
  const tilt = (x: number, y: number) => y - centreY + (x - centreX) * 0.26;
  const ring = (front: boolean) =>
    canvas.rect(centreX - 130, centreY - 60, 260, 120, (x, y) => {
      const out = Math.hypot(x - centreX, tilt(x, y) * 4.6) / radius;
      if (out < 1.3 || out > 2.05 || Math.abs(out - 1.74) < 0.04) return undefined;
      if (tilt(x, y) > 0 !== front) return undefined;
      return shade(PLANET, 0.6 + 0.18 * Math.sin(out * 17) - (x - centreX) / 520, x, y);
    });
  ring(false);
  canvas.ellipse(centreX, centreY, radius, radius, (x, y) => {
    const [u, v] = [(x - centreX) / radius, (y - centreY) / radius];
    const depth = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    const latitude = tilt(x, y) - 9 * depth;
    const belts = 0.07 * Math.sin(latitude / 3.1) + 0.06 * Math.sin(latitude / 6.7 + u);
    return shade(PLANET, 0.22 - 0.55 * u + 0.2 * v + 0.4 * depth + belts, x, y);
  });
  ring(true);
}

function stars(canvas: Canvas): void {
  for (let i = 0; i < 130; i++) {
    const [x, y] = [Math.floor(between(4, WIDTH - 4)), Math.floor(between(4, HIGH_CLOUDS - 6))];
    const ink = STAR[i % STAR.length] ?? 0;
    canvas.rect(x, y, i % 3 ? 1 : 2, i % 3 ? 1 : 2, ink);
    if (i % 13 === 1) canvas.rect(x - 2, y, 5, 1, ink).rect(x, y - 2, 1, 5, ink);
  }
}

/** Flat-bottomed heaps of round puffs, each with a lit rim, over a long thin streak. */
function clouds(canvas: Canvas, base: number, height: number, middles: number[]): void {
  for (const middle of middles) {
    const [half, floor] = [height * between(1.5, 2.1), base - Math.floor(between(5, 9))];
    const puffs = times(30, (i) => {
      const across = Math.sin(i * 2.4) * between(0.8, 1);
      const rise = (height - 12) * (1 - Math.abs(across)) * (1 - i / 32);
      const radius = 5 + rise * 0.3 + between(0, 2);
      return { x: middle + across * half, y: floor - rise + radius - 4, radius };
    });
    wrapped((shift) => {
      canvas.ellipse(middle + shift, floor, half * 1.45, 1.6, CLOUD[2] ?? 0);
      canvas.ellipse(middle + shift + half / 2, floor + 3.5, half * 0.7, 1, CLOUD[2] ?? 0);
      for (const { x, y, radius } of puffs) {
        const out = (px: number, py: number) => Math.hypot((px - x - shift) / 1.5, py - y) / radius;
        canvas.rect(
          x + shift - 2 * radius,
          y - radius,
          4 * radius,
          floor - y + radius,
          (px, py) => {
            if (out(px, py) > 1) return undefined;
            return CLOUD[out(px - 2, py - 2) > 1 ? 3 : out(px - 4, py - 6) > 1 ? 2 : 1];
          },
        );
      }
    });
  }
}

/** Their sky is a hole, so that the sun can rise behind them. */
function peaks(canvas: Canvas): void {
  const zigzag = (x: number, count: number, shift: number) => Math.asin(wave(x, count, shift));
  canvas.rect(0, PEAKS, WIDTH, CITY - PEAKS, 0);
  for (const [level, seed, dark] of [
    [24, 1, 0.8],
    [36, 4, 0.45],
  ] as const) {
    const top = (x: number) =>
      PEAKS + level + 8 * zigzag(x, 3, seed) + 5 * zigzag(x, 8, 2 * seed) + 1.5 * zigzag(x, 23, 0);
    canvas.rect(0, PEAKS, WIDTH, CITY - PEAKS, (x, y) => {
      if (y < top(x)) return undefined;
      const ridge = x + (y - top(x)) * 0.7 + 2 * Math.sin(y / 2);
      const face = dark + (top(ridge + 3) < top(ridge - 3) ? 0.14 : -0.12);
      const mist = ((y - PEAKS) / (CITY - PEAKS)) ** 4;
      return shade(ROCK, face * (1 - mist) + (4 / 7) * mist, x, y);
    });
  }
}

function city(canvas: Canvas): void {
  canvas.rect(0, CITY, WIDTH, SHORE - CITY, (x, y) => shade(ROCK, 4 / 7 + (y - CITY) / 90, x, y));
  for (const near of [false, true]) {
    const [wall = 0, edge = 0] = near ? TOWER : TOWER.slice(2);
    for (let x = 0; x < WIDTH - 14; ) {
      const width = Math.min(WIDTH - x, 4 * Math.floor(between(3, 7)) + 2);
      const height = Math.floor(between(near ? 10 : 20, 33) + 8 * wave(x, 2));
      const [top, roof, middle] = [SHORE - height, random(), x + width / 2];
      if (roof < 0.3) canvas.ellipse(middle, top, width / 2 - 1, 8, wall);
      else if (roof < 0.6)
        canvas.rect(x + 3, top - 4, width - 6, 4, wall).rect(middle, top - 10, 1, 6, wall);
      canvas.rect(x, top, width, height, wall).rect(x, top, 2, height, edge);
      for (let y = top + 3; y < SHORE - 4; y += 4) {
        for (let left = x + 3; left < x + width - 2; left += 4) {
          const lamp = near ? LAMP[Math.floor(random() ** 1.6 * 2.4)] : LAMP[0];
          if (random() < (near ? 0.5 : 0.15)) canvas.rect(left, y, 2, 2, lamp ?? 0);
        }
      }
      x += width + Math.floor(between(0, near ? 12 : 4));
    }
  }
  canvas.rect(0, SHORE - 3, WIDTH, 3, (x, y) =>
    x % 16 < 2 && y === SHORE - 3 ? LAMP[1] : TOWER[0],
  );
}

function sea(canvas: Canvas): void {
  const depth = (y: number) => 0.72 * (1 - (y - SHORE) / (480 - SHORE)) ** 1.4;
  canvas.rect(0, SHORE, WIDTH, 480 - SHORE, (x, y) => shade(WATER, depth(y), x, y));
  canvas.rect(0, SHORE, WIDTH, SEA - SHORE, (x, y) => {
    const above = canvas.at(x, SHORE - 1 - (y - SHORE) * 2);
    if (LAMP.includes(above)) return LAMP[0];
    return TOWER.includes(above) && (y % 2 === 0 || y < SHORE + 8) ? WATER[3] : undefined;
  });
  for (let top = SEA; top < 480; top += 4) {
    const near = (top - SEA) / (480 - SEA);
    for (let i = 0; i < 15 - 9 * near; i++) {
      const [x, half] = [between(0, WIDTH), between(5, 12) * (1 + 2.5 * near)];
      const crest = shade(WATER, depth(top) + between(0.15, 0.42), 0, 1);
      wrapped((shift) => {
        canvas.rect(x + shift - half, top + 2, 2 * half, 1, crest);
        canvas.rect(x + shift - half / 2, top + 1, half, 1, crest);
        canvas.rect(
          x + shift - half / 1.3,
          top + 3,
          1.8 * half,
          1,
          shade(WATER, depth(top) - 0.15, 0, 1),
        );
      });
    }
  }
}

export function writeScenery(): void {
  const canvas = new Canvas(WIDTH, 480).fill(skyAt);
  stars(canvas);
  planet(canvas, 490, 118, 56);
  clouds(canvas, LOW_CLOUDS, LOW_CLOUDS - HIGH_CLOUDS, [90, 400]);
  clouds(
    canvas,
    PEAKS,
    PEAKS - LOW_CLOUDS - 10,
    times(3, (i) => 30 + 215 * i),
  );
  peaks(canvas);
  city(canvas);
  sea(canvas);
  const tiles = new DistinctTiles(16);
  writeMap(`${FOLDER}/sky-bay.map`, tiles.cut(canvas));
  writePng(`${FOLDER}/sky-bay-tiles.png`, tiles.sheet(SHEET_COLUMNS), PALETTE);
  writePalette(`${FOLDER}/sky.pal`, PALETTE);
}
