// The colours of everything that moves. Every ramp runs from dark to light, cool to warm.
export const FOLDER = "games/gallery/defender";

/** `count` colours that pass evenly through the stops. */
export function gradient(stops: readonly number[], count: number): number[] {
  return Array.from({ length: count }, (_, step) => {
    const place = (step / (count - 1)) * (stops.length - 1);
    const [from = 0, to = from] = stops.slice(Math.floor(place));
    const channel = (shift: number) =>
      Math.round(((from >> shift) & 255) * (1 - (place % 1)) + ((to >> shift) & 255) * (place % 1));
    return (channel(16) << 16) | (channel(8) << 8) | channel(0);
  });
}

/** Appends colours to a palette, and gives their indices. */
export const addRamp = (palette: number[], colours: readonly number[]) =>
  colours.map((colour) => palette.push(colour) - 1);

export const PALETTE = [0x000000, 0x0b0720, 0xffffff];
export const [INK, WHITE] = [1, 2];
const ramp = (...colours: number[]) => addRamp(PALETTE, colours);

export const TYPE = ramp(...gradient([0x3f7be0, 0x8fd8ff, 0xffffff], 6));
export const STEEL = ramp(0x2a2c55, 0x4f5a8c, 0x8494bf, 0xbccae6, 0xe8f0ff, 0xffffff);
export const CYAN = ramp(0x0f2f6b, 0x1460b0, 0x1ea0e6, 0x4fdcff, 0xb0f8ff, 0xffffff);
export const PINK = ramp(0x4a0f4a, 0x8f1868, 0xd82a7e, 0xff5c9c, 0xffa6c4, 0xffeef0);
export const GREEN = ramp(0x0c3a40, 0x127058, 0x22b060, 0x72e665, 0xc8ff8f, 0xf8ffe0);
export const GOLD = ramp(0x6b2a1c, 0xb85c1c, 0xf09a20, 0xffcf40, 0xfff08c, 0xffffff);
export const FIRE = ramp(0x3a1638, 0x8c1c3c, 0xe03830, 0xff8030, 0xffd050, 0xfffbe0);
export const VIOLET = ramp(0x241458, 0x43279a, 0x6f48dc, 0xa07cff, 0xd0b8ff, 0xf6f0ff);
export const ARMOUR = ramp(0x140f2e, 0x261d4a, 0x3d3068, 0x5c4c8c, 0x8a78b4, 0xcdc0e8);
export const CHROME = ramp(
  ...gradient([0x1c3cb0, 0x38a8f8, 0xc8f4ff, 0xffffff], 14),
  ...gradient([0x3a0c58, 0xc8247c, 0xff7a38, 0xffe680], 14),
);

const lettering = (...stops: number[]) => [...PALETTE.slice(0, 3), ...gradient(stops, TYPE.length)];
const glowing = (...stops: number[]) => {
  const levels = gradient(stops, 256);
  return PALETTE.map((colour, index) =>
    index <= INK ? colour : (levels[Math.max(colour >> 16, colour & 255)] ?? 0),
  );
};

export const VARIANTS = {
  gold: lettering(0xf06a28, 0xffcf40, 0xfffbe0),
  red: lettering(0xb01840, 0xff4a50, 0xffd0c0),
  flash: glowing(0xb8d8ff, 0xffffff, 0xffffff),
  weak: glowing(0x400818, 0xe02830, 0xffd080),
};
