// Orbit's colours. Ramps go from dark to light.
import { writePalette } from "../lib/files.ts";

export const FOLDER = "games/gallery/orbit";
export const palette = [0];
const ramp = (...colours: number[]) => colours.map((colour) => palette.push(colour) - 1);

/** First in the palette, where sky.lua cycles them. */
export const ARROWS = {
  round: ramp(0x8fdcff, 0x4f9be8, 0x3a6cc4, 0x3258ac),
  straight: ramp(0x7df5c0, 0x36b596, 0x23827a, 0x1c686a),
  override: ramp(0xffa8dc, 0xe060b4, 0xac4298, 0x8c3486),
  sum: ramp(0xfff0a0, 0xe8c060, 0xb89460, 0x987c64),
};
/** Three grounds and a rim. */
export const TINTS = {
  round: ramp(0x16235e, 0x1b2f76, 0x233f90, 0x3f74d0),
  straight: ramp(0x0c2f3c, 0x0f3a46, 0x134852, 0x2fa088),
  override: ramp(0x42164e, 0x501a5a, 0x622068, 0xd858b0),
  sum: ramp(0x483c4c, 0x54464e, 0x625250, 0xc8a458),
};
export const [INK = 0, WHITE = 0] = ramp(0x0b0820, 0xffffff);
export const SPACE = ramp(0x07061a, 0x0c0924, 0x140d32, 0x1f1140, 0x2c164e);
export const HAZE = ramp(0x241a4c, 0x382866, 0x503a80, 0x70549c, 0x9a7cbc);
export const STEEL = ramp(0x232846, 0x3a4468, 0x5c6a92, 0x8e9ec0, 0xd0dcf0);
export const SUIT = ramp(0x7880b0, 0xb8c0e0, 0xf4f4ff);
export const RED = ramp(0x66143a, 0xb0204a, 0xf04452, 0xff8c78, 0xffd0b0);
export const GOLD = ramp(0xa8481c, 0xe8801c, 0xffb82c, 0xffe45c, 0xfffac8);
export const GRASS = ramp(0x14484c, 0x1c7850, 0x38ac50, 0x80d858, 0xd0f480);
export const SEA = ramp(0x182c78, 0x1c54b0, 0x2488dc, 0x50c0f4, 0xb0f0ff);
export const ICE = ramp(0x3c4890, 0x5c80c0, 0x8cbce4, 0xc4e8f8, 0xf8ffff);
export const SAND = ramp(0x5c2c48, 0x9c4c48, 0xd4804c, 0xf0b468, 0xffe4a4);
export const PLUM = ramp(0x3c1c68, 0x6c30a0, 0xa850cc, 0xe084e4, 0xffc8f4);
export const ROCK = ramp(0x2c2440, 0x504460, 0x7c6c84, 0xb0a0ac, 0xe4d8d4);

/** The planets' ramps again, with a tone between each two. */
export const FINE = new Map(
  [RED, GOLD, GRASS, SEA, ICE, SAND, PLUM, ROCK].map((coarse) => {
    const half = (index = 0) => ((palette[index] ?? 0) & 0xfefefe) >> 1;
    const fine = coarse.flatMap((index, i) =>
      i ? [...ramp(half(index) + half(coarse[i - 1])), index] : [index],
    );
    return [coarse, fine];
  }),
);

export function writePalettes(): void {
  writePalette(`${FOLDER}/game.pal`, palette);
  const flash = palette.map((_, index) => (index === INK ? 0xf04452 : 0xffffff));
  writePalette(`${FOLDER}/game.flash.pal`, flash);
}

export const count = (length: number) => [...Array(length).keys()];
