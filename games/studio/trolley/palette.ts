// Trolley's colours: ramps from dark to light, and what each hour of the day does to them.
import { tone } from "../lib/canvas.ts";
import { writePalette } from "../lib/files.ts";
import { times } from "../lib/numbers.ts";

export const FOLDER = "games/gallery/trolley";
export type Ramp = readonly number[];

export const palette = [0xff00ff];
const ramp = (...colours: number[]): Ramp => colours.map((colour) => palette.push(colour) - 1);

export const INK = tone(ramp(0x33203f), 0);
export const SKY = ramp(...times(8, () => 0));
export const CLOUD = ramp(...times(5, () => 0));
export const STAR = tone(ramp(0), 0);

const firstOfGround = palette.length;
export const WATER = ramp(0x2a62b0, 0x3585d0, 0x4aaae6, 0x86d6f5, 0xdcf8ff);
export const SAND = ramp(0xa87c58, 0xcfa56e, 0xe8c688, 0xf3d9a0, 0xfff0c4);
export const GRASS = ramp(0x2c6e50, 0x459a4e, 0x68bb52, 0x7fcb5c, 0xb5e678);
export const STONE = ramp(0x6c6488, 0x9a92a8, 0xc9c0c4, 0xddd4cf, 0xf6efe2);
export const CLAY = ramp(0x83404c, 0xb45c50, 0xd98162, 0xe59671, 0xf8bf94);
export const MOSS = ramp(0x225c58, 0x2f8466, 0x47a873, 0x5ab97f, 0x93dda0);
export const WOOD = ramp(0x5e3740, 0x8c563f, 0xb98050, 0xcb955c, 0xe9bd7c);
export const GLAZE = ramp(0x644a92, 0x9074bc, 0xc0a2e0, 0xd2baee, 0xf2e6ff);
export const ROCK = ramp(0x3f2d4e, 0x5c3f58, 0x7d5660, 0xa2756e, 0xc79c84);
export const LEAF = ramp(0x1c4a4a, 0x26704c, 0x3f9a48, 0x72c44e, 0xb8e66c);
export const BLOSSOM = ramp(0x8e4078, 0xc8608e, 0xee8cab, 0xffb8c8, 0xffe4e6);
const firstOfFigures = palette.length;

export const WHITE = ramp(0x7c74a0, 0xaea8c8, 0xdcd8e8, 0xf8f4f0, 0xffffff);
export const RED = ramp(0x6e1f48, 0xa82848, 0xe04048, 0xfa6e58, 0xffb090);
export const GOLD = ramp(0x84482c, 0xc07a28, 0xeeb030, 0xffd84e, 0xfff8b8);
export const TEAL = ramp(0x1c4660, 0x1c7484, 0x22a8a8, 0x52d6c4, 0xb8f8e4);
export const PINK = ramp(0x9c3870, 0xd8548c, 0xfa82aa, 0xffb0c6, 0xffe0e8);
export const FUR = ramp(0x52303a, 0x7c4a38, 0xa86c42, 0xc99058, 0xe8bc80);
export const ORANGE = ramp(0x86343a, 0xc4522e, 0xee7c30, 0xffa648, 0xffd488);
export const LIME = ramp(0x24604a, 0x3c9440, 0x6cc63c, 0xa2e450, 0xe0fa98);
export const PLUM = ramp(0x3c2860, 0x5c3a8c, 0x8256b8, 0xa87ed8, 0xd4b4f4);
export const DARK = [INK];

function byChannel(a: number, b: number, mix: (a: number, b: number) => number): number {
  const channel = (shift: number) =>
    Math.round(mix((a >> shift) & 255, (b >> shift) & 255)) << shift;
  return channel(16) | channel(8) | channel(0);
}
const blend = (from: number, to: number, amount: number) =>
  byChannel(from, to, (a, b) => a + (b - a) * amount);
const lit = (colour: number, light: number) => byChannel(colour, light, (a, b) => (a * b) / 255);

/** The sky's top, middle and foot; the clouds' shade and light; the light on the ground. */
// biome-ignore format: a table
const HOURS = {
  "": [0x4c9be8, 0x8fd0f6, 0xdaf2f8, 0x93b8e8, 0xffffff, 0xffffff],
  ".morning": [0x74a8ec, 0xbcd8f4, 0xffe6cc, 0xc0b0dc, 0xfffaf0, 0xfffaf0],
  ".sunset": [0x5a4a9c, 0xe8809a, 0xffcc80, 0xa8609c, 0xffdcb0, 0xffe0d0],
  ".night": [0x120f34, 0x28286a, 0x54489a, 0x2a2864, 0x7c78c0, 0xb0b4e0],
} as const;

export function writePalettes(): void {
  for (const [hour, [top, middle, foot, shade, light, sunlight]] of Object.entries(HOURS)) {
    const colours = palette.map((colour, index) =>
      index >= firstOfGround && index < firstOfFigures ? lit(colour, sunlight) : colour,
    );
    SKY.forEach((index, i) => {
      colours[index] = i < 4 ? blend(top, middle, i / 4) : blend(middle, foot, (i - 4) / 3);
    });
    CLOUD.forEach((index, i) => {
      colours[index] = blend(shade, light, i / 4);
    });
    colours[STAR] = hour === ".night" ? 0xfff4c8 : blend(top, middle, 0.25);
    if (hour === "") palette.splice(0, palette.length, ...colours);
    writePalette(`${FOLDER}/game${hour}.pal`, colours);
  }
}
