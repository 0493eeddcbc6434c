// The ship, the creatures of the night and their boss. The ship faces right, and the rest left.

import { Canvas } from "../lib/canvas.ts";
import { TURN, times } from "../lib/numbers.ts";
import { ARMOUR, CYAN, FIRE, GOLD, GREEN, INK, PINK, STEEL, VIOLET, WHITE } from "./palette.ts";
import { emboss, glow, oval, placed, plate, stroke, without } from "./relief.ts";

/** `bank` is -2 in a climb and 2 in a dive. */
export function ship(bank: number): Canvas {
  const canvas = new Canvas(64, 44);
  const wing = (span: number, root: number) => {
    const tip = root + span;
    emboss(canvas, plate(12, root, 40, root, 18, tip, 5, tip), CYAN.slice(0, 5), 4);
    const [near, far] = [root + span * 0.15, root + span * 0.8];
    glow(canvas, stroke(1.1, 29, near, 17, far), [WHITE]);
    glow(canvas, stroke(0.6, 18, near, 11, far), CYAN.slice(1, 2));
    emboss(canvas, stroke(1.7, 5, tip, 25, tip), GOLD, 2);
  };
  wing(-14 - 1.5 * bank, 20);
  emboss(canvas, stroke(5, 7, 22, 14, 22), ARMOUR, 5);
  emboss(canvas, plate(8, 16, 24, 13, 42, 15, 63, 24, 44, 29, 20, 30, 8, 28), STEEL, 5);
  emboss(canvas, plate(52, 20, 63, 24, 51, 27), FIRE.slice(1), 2);
  emboss(canvas, oval(38, 17 + bank * 0.8, 10, 4.5), GOLD, 4);
  canvas.line([34, 15 + bank * 0.8], [39, 15 + bank * 0.8], 1.2, WHITE);
  canvas.line([13, 20], [24, 19], 2, FIRE[2] ?? 0);
  wing(12 - 2 * bank, 25);
  return canvas;
}

export function moth(phase: number): Canvas {
  const canvas = new Canvas(48, 48);
  const span = 0.76 + 0.24 * Math.cos(phase * TURN);
  for (const side of [-1, 1]) {
    const y = (out: number) => 24 + side * out * span;
    emboss(canvas, plate(24, 24, 36, y(17), 46, y(14), 43, y(5)), VIOLET.slice(1), 3);
    emboss(canvas, plate(13, 24, 11, y(13), 19, y(22), 34, y(22), 29, y(8), 27, 24), PINK, 3);
    emboss(canvas, oval(21, y(14), 4, 4 * span), GOLD.slice(2), 2);
    glow(canvas, stroke(0.8, 10, 24, 5, 24 + side * 7, 1, 24 + side * 8), GOLD.slice(3), 1);
  }
  for (const x of [35, 29, 22]) emboss(canvas, oval(x, 24, 7, 7.5 - x / 9), STEEL, 4);
  emboss(canvas, oval(12, 24, 6.5), ARMOUR, 5);
  for (const y of [21, 27]) glow(canvas, oval(10, y, 2.6), GREEN.slice(3), 2);
  return canvas;
}

export function spinner(phase: number): Canvas {
  const canvas = new Canvas(48, 48);
  const blade = plate(-2, -9, 10, -15, 18, -11, 22.5, 2, 14, -2, 6, 8);
  for (let i = 0; i < 4; i++) {
    emboss(canvas, placed(blade, 24, 24, ((i - phase) * TURN) / 4), GREEN, 3);
  }
  emboss(canvas, oval(24, 24, 10.5), STEEL, 6);
  emboss(canvas, oval(23, 24, 5.5), FIRE.slice(1), 5);
  return canvas.rect(22, 21, 2, 6, INK);
}

export function jelly(phase: number): Canvas {
  const canvas = new Canvas(48, 48);
  const pulse = Math.sin(phase * TURN);
  for (let arm = 0; arm < 4; arm++) {
    const sway = (i: number) => Math.sin(phase * TURN - i + arm) * i * 0.6;
    const path = times(6, (i) => [12 + arm * 8 + sway(i), 24 + i * (arm % 3 ? 4 : 3.3)]);
    emboss(canvas, stroke(1.7, ...path.flat()), PINK.slice(2), 2);
  }
  const dome = without(
    oval(24, 22, 19 + 2 * pulse, 19 - pulse),
    plate(0, 27, 48, 27, 48, 48, 0, 48),
  );
  emboss(canvas, dome, VIOLET.slice(1), 11);
  for (let i = -2; i <= 2; i++) emboss(canvas, oval(24 + i * (7.5 + pulse), 27, 4.4, 3), GOLD, 3);
  emboss(canvas, oval(21, 16, 7, 6), STEEL.slice(3), 4);
  return canvas.ellipse(19, 16, 3.5, 4, INK).rect(17, 14, 2, 2, WHITE);
}

export function koi(phase: number): Canvas {
  const canvas = new Canvas(48, 48);
  const swish = 4 * Math.sin(phase * TURN);
  const tail = plate(28, 24, 46, 11 + swish, 41, 24 + swish, 46, 37 + swish);
  emboss(canvas, tail, FIRE.slice(2), 3);
  emboss(canvas, plate(13, 17, 27, 6 - swish / 3, 28, 21), FIRE.slice(2), 3);
  emboss(canvas, oval(18, 24, 16.5, 10), GOLD.slice(1), 8);
  for (const x of [18, 23, 28]) {
    glow(canvas, stroke(0.7, x, 20, x + 2, 23, x, 26), GOLD.slice(1, 2));
  }
  emboss(canvas, plate(14, 28, 25 + swish / 2, 40, 22, 29), FIRE.slice(2), 2);
  return canvas.ellipse(9, 22, 3.5, 3.5, WHITE).ellipse(8, 22, 2, 2.4, INK);
}

export function bossBody(): Canvas {
  const canvas = new Canvas(112, 112);
  emboss(canvas, oval(56, 56, 54.5), GOLD, 4);
  emboss(canvas, oval(56, 56, 50), ARMOUR, 44);
  for (let i = 0; i < 10; i++) {
    const angle = (i * TURN) / 10;
    glow(canvas, placed(stroke(0.9, 30, 0, 49, 0), 56, 56, angle), [INK]);
    emboss(canvas, placed(oval(42, 0, 3.6), 56, 56, angle + TURN / 20), PINK.slice(2), 3);
  }
  return emboss(canvas, oval(56, 56, 33), STEEL, 5);
}

/** `open` is from 0 to 1. */
export function bossEye(open: number): Canvas {
  const canvas = new Canvas(58, 58);
  emboss(canvas, oval(29, 29, 27.5), STEEL.slice(2), 20);
  emboss(canvas, oval(24, 29, 17), FIRE.slice(1), 2);
  glow(canvas, oval(24, 29, 16), FIRE.slice(2), 15);
  canvas.ellipse(23, 29, 4, 13, INK).ellipse(17, 21, 3, 3, WHITE);
  const gap = oval(29, 29, 30, Math.max(0.2, 23 * open));
  const lids = emboss(new Canvas(58, 58), oval(29, 29, 27.5), VIOLET, 22);
  lids.where((x, y) => gap(x, y) < 1.6 && lids.at(x, y) > 0, INK);
  return canvas.stamp(
    lids.where((x, y) => open > 0 && gap(x, y) < 0 && Math.hypot(x - 29, y - 29) < 27, 0),
    0,
    0,
  );
}

/** One ray of the boss's corona. */
export function bossRay(angle: number): Canvas {
  const canvas = new Canvas(44, 44);
  emboss(canvas, placed(plate(-18, -8, -6, -12, 21, 0, -6, 12, -18, 8), 22, 22, angle), PINK, 5);
  return glow(canvas, placed(plate(-12, 0, -5, -4, 10, 0, -5, 4), 22, 22, angle), GOLD.slice(2));
}
