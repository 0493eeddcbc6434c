// A display face of chamfered strokes, and the chrome logo.
import { Canvas, shade } from "../lib/canvas.ts";
import { CHROME, INK, PINK, VIOLET, WHITE } from "./palette.ts";
import { lightOn, placed, plate, type Shape, stroke, union, without } from "./relief.ts";

// Strokes on a grid of 7 x 7, as digits x y x y. They are in the order of font.lua's LETTERS.
// biome-ignore format: a table
const GLYPHS = [
  "060220506166 0464", "00506162536465560600 0353", "601001051666", "00406265560600", "60000666 0343",
  "600006 0343", "6010010516666333", "0006 6066 0363", "1050 3036 1656", "206065561605",
  "0006 603303 3366", "000666", "0600336066", "06006660", "105061655616050110",
  "06005061635404", "105061655616050110 4466", "06005061625303 3366", "601001021353646556 5606", "0060 3036",
  "000516566560", "0003366360", "0006336660", "0066 6006", "00023362 6260 3336", "0060610506 0666",
  "105061655616050110 33", "113036 1656", "005061625313040666", "005061625364655606 2353",
  "000464 5056", "6000035364655606", "501001051656656453 5303", "0060613436",
  "105061625313020110 1304051656656453", "1656656150100102 021363",
  "36", "343516", "3033 36", "32 35", "1353", "1353 3135", "1155 5115",
];

/** The whole face, or only these capitals. */
export const glyphs = (sizePx: number, ramp: readonly number[], word?: string): Canvas[] =>
  (word ? [...word].map((letter) => GLYPHS[letter.charCodeAt(0) - 65] ?? "") : GLYPHS).map(
    (strokes) => {
      const radius = sizePx * 0.095;
      const step = (sizePx - 2 * radius - 5) / 6;
      const toPixel = (digit: string) => 2 + radius + Number(digit) * step;
      const shape = union(...strokes.split(" ").map((d) => stroke(radius, ...[...d].map(toPixel))));
      const inside = (x: number, y: number) => shape(x, y) <= 0;
      return new Canvas(sizePx, sizePx)
        .where((x, y) => inside(x - 1, y - 1.5), INK)
        .where(inside, (_, y) => shade(ramp, 1.15 - (1.25 * y) / sizePx, 0, 1))
        .outline(INK);
    },
  );

const E_TOP = [0, 0, 64, 0, 56, 18, 20, 18, 20, 31, 52, 31, 45, 48, 20, 48];
const LOGO_LETTERS: Record<string, Shape> = {
  D: without(
    plate(0, 0, 44, 0, 63, 19, 63, 61, 44, 80, 0, 80),
    plate(20, 18, 36, 18, 43, 25, 43, 55, 36, 62, 20, 62),
  ),
  E: plate(...E_TOP, 20, 62, 63, 62, 63, 80, 0, 80),
  F: plate(...E_TOP, 20, 80, 0, 80),
  N: plate(0, 0, 20, 0, 43, 42, 43, 0, 63, 0, 63, 80, 43, 80, 20, 38, 20, 80, 0, 80),
  R: without(
    plate(0, 0, 48, 0, 63, 15, 63, 38, 51, 50, 70, 80, 46, 80, 29, 53, 20, 53, 20, 80, 0, 80),
    plate(20, 17, 39, 17, 44, 22, 44, 31, 39, 36, 20, 36),
  ),
};

export function logo(): Canvas {
  const canvas = new Canvas(576, 96);
  [..."DEFENDER"].forEach((name, i) => {
    const upright = placed(LOGO_LETTERS[name] ?? union(), 20 + 68 * i, 3);
    const letter: Shape = (x, y) => upright(x + y * 0.2, y);
    const area = [68 * i, 0, 100, 96] as const;
    for (let depth = 8; depth > 0; depth--) {
      const side = depth > 6 ? PINK[2] : VIOLET[depth > 3 ? 1 : 0];
      canvas.rect(...area, (x, y) => (letter(x - depth / 2, y - depth) < 0.5 ? side : undefined));
    }
    canvas.rect(...area, (x, y) => {
      const distance = letter(x + 0.5, y + 0.5);
      if (distance > 0) return distance < 1.2 ? INK : undefined;
      if (distance > -2.5) return lightOn(letter, 9, x, y) > 0.5 ? WHITE : CHROME[y < 44 ? 0 : 18];
      const horizon = 43 + 2.5 * Math.sin(x / 13) + 1.5 * Math.sin(x / 5.3);
      if (y < horizon) return shade(CHROME.slice(0, 14), (y - 5) / (horizon - 5), x, y);
      return shade(CHROME.slice(14), (y - horizon) / (80 - horizon), x, y);
    });
  });
  return canvas.outline(INK);
}
