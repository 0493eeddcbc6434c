// Draws the tutorials' and the starter game's sprites, tiles and maps.

import { ballInk, Canvas, shade } from "../lib/canvas.ts";
import { writeMap, writePalette, writePng, writeRgbaPng } from "../lib/files.ts";
import { seededRandom } from "../lib/numbers.ts";

// biome-ignore format: a ramp a line, dark to light
const PALETTE = [
  0x000000, 0x1b1b33, 0xfff8ea,
  0x1d4e89, 0x2a7fc4, 0x4fb7e8, 0xb5ecff,
  0x9c3328, 0xe0642f, 0xffa43b, 0xffe08a,
  0x1f5c45, 0x35914d, 0x6cc551, 0xc0ec78,
  0x40291f, 0x69432c, 0x94643c, 0xc29159,
  0x8d9cc0, 0xc6d3ea,
];
const [INK, WHITE] = [1, 2];
const BLUE = [3, 4, 5, 6] as const;
const ORANGE = [7, 8, 9, 10] as const;
const GREEN = [11, 12, 13, 14] as const;
const BROWN = [15, 16, 17, 18] as const;
const CLOUD = [19, 20, WHITE] as const;

const folder = (name: string) => (name === "starter" ? "games/starter" : `games/tutorial/${name}`);

/** A round robot, 64 x 64, at one point of its stride. */
function robot(stride: number): Canvas {
  const swing = Math.sin(stride * 2 * Math.PI) * 7;
  const y = 33 - Math.abs(Math.round(swing / 4));
  return new Canvas(64, 64)
    .ellipse(26 - swing, 58, 8, 5, ORANGE[0])
    .line([30, y - 20], [27, y - 26], 3, CLOUD[0])
    .ellipse(27, y - 26, 4, 4, ballInk(ORANGE, 27, y - 26, 4))
    .ellipse(32, y, 23, 22, ballInk(BLUE, 32, y, 23))
    .line([31, y - 3], [45, y - 3], 17, INK)
    .ellipse(34, y - 3, 2.5, 4, ORANGE[3])
    .ellipse(45, y - 3, 2.5, 4, ORANGE[3])
    .ellipse(38 + swing, 58, 8, 5, ORANGE[1])
    .outline(INK);
}
const robotSheet = () => Canvas.sheet([0, 0.25, 0.5, 0.75].map(robot));

function ball(ramp: readonly number[], size: number): Canvas {
  const radius = size / 2;
  return new Canvas(size, size).ellipse(
    radius,
    radius,
    radius,
    radius,
    ballInk(ramp, radius, radius, radius),
  );
}

function coin(halfWidth: number): Canvas {
  return new Canvas(32, 32)
    .ellipse(16, 16, halfWidth, 14, ORANGE[2])
    .ellipse(16, 16, halfWidth * 0.7, 10, ORANGE[3])
    .ellipse(16, 16, halfWidth * 0.15, 6, ORANGE[1])
    .outline(ORANGE[0]);
}

/** A planet with as many bands as its number, so that each is a sprite of its own. */
function planet(number: number): Canvas {
  const ramps = [BLUE, ORANGE, GREEN, BROWN];
  return new Canvas(128, 128).ellipse(64, 64, 60, 60, (x, y) => {
    const band = Math.floor((y + 0.25 * x + 4 * Math.sin(x / 11 + number)) / (120 / (number + 2)));
    const ramp = band % 2 === 0 ? ramps[number % 4] : ramps[(number + 1 + (number >> 2)) % 4];
    const ink = ballInk([INK, ...(ramp ?? BLUE)], 64, 64, 60);
    return typeof ink === "number" ? ink : ink(x, y);
  });
}

// Tiles of 32 x 32: 0 earth, 1 grass, 2 brick, 3 flower, 4 and 5 a cloud, 6 a hill's slope, 7 its
// inside.
function tiles(): Canvas {
  const random = seededRandom(7);
  const earth = () => {
    const tile = new Canvas(32, 32).fill(BROWN[1]);
    for (let i = 0; i < 7; i++) {
      tile.ellipse(3 + random() * 26, 3 + random() * 26, 2.5, 1.5, i % 2 ? BROWN[0] : BROWN[2]);
    }
    return tile;
  };
  const grass = earth().fill((x, y) => {
    const depth = 11 + 3 * Math.abs(Math.sin((x * Math.PI) / 8));
    if (y < depth) return shade(GREEN, 1 - y / 14, x, y);
    return y < depth + 2 ? BROWN[0] : undefined;
  });
  const brick = new Canvas(32, 32).fill((x, y) => {
    if (y % 16 > 13 || (x + (y & 16)) % 32 > 29) return ORANGE[0];
    return y % 16 < 2 ? ORANGE[2] : ORANGE[1];
  });
  const flower = new Canvas(32, 32)
    .line([16, 32], [16, 14], 2, GREEN[0])
    .ellipse(21, 25, 4, 2, GREEN[1]);
  for (let petal = 0; petal < 5; petal++) {
    flower.ellipse(
      16 + 5 * Math.sin(petal * 1.257),
      11 - 5 * Math.cos(petal * 1.257),
      3.5,
      3.5,
      WHITE,
    );
  }
  flower.ellipse(16, 11, 3, 3, ORANGE[2]);
  const cloudInk = (x: number, y: number) => shade(CLOUD, (34 - y) / 16, x, y);
  const cloud = new Canvas(64, 32)
    .line([10, 22], [54, 22], 16, cloudInk)
    .ellipse(25, 15, 12, 12, cloudInk)
    .ellipse(41, 17, 10, 9, cloudInk);
  const half = (left: number) => new Canvas(32, 32).stamp(cloud, -left, 0);
  const slope = new Canvas(32, 32).where(
    (x, y) => x + y > 32,
    (x, y) => (x + y < 36 ? GREEN[1] : GREEN[0]),
  );
  const hill = new Canvas(32, 32).fill(GREEN[0]);
  return Canvas.sheet([earth(), grass, brick, flower, half(0), half(32), slope, hill], 4);
}

const FLIPPED_X = -(2 ** 31);
const LEGEND: Record<string, number> = {
  "#": 0,
  "=": 1,
  B: 2,
  f: 3,
  "(": 4,
  ")": 5,
  "/": 6,
  "\\": FLIPPED_X + 6,
  h: 7,
};
const LAND = [
  "                              ",
  "                              ",
  "                              ",
  "   ()             ()          ",
  "          ()             ()   ",
  "                              ",
  "                              ",
  "    /\\                  /\\    ",
  "   /hh\\      BBB       /hh\\   ",
  "  /hhhh\\              /hhhh\\  ",
  " /hhhhhh\\ f       f  /hhhhhh\\f",
  "==============================",
  "##############################",
  "##############################",
  "##############################",
].map((row) => [...row].map((letter) => LEGEND[letter] ?? -1));

function draw(name: string, pictures: Record<string, Canvas>): void {
  writePalette(`${folder(name)}/game.pal`, PALETTE);
  for (const [file, canvas] of Object.entries(pictures)) {
    writePng(`${folder(name)}/${file}.png`, canvas, PALETTE);
  }
  if ("game-land-tiles" in pictures) writeMap(`${folder(name)}/game-land.map`, LAND, 32);
}

draw("starter", { robot: robotSheet(), coin: Canvas.sheet([14, 10, 4, 10].map(coin)) });
// Sources for docs/first-game.md, in full colour as a paint program saves them.
writeRgbaPng("games/starter/art/tiles.png", tiles(), PALETTE);
writeRgbaPng("games/starter/art/sun.png", ball([ORANGE[2], ORANGE[3], WHITE], 72), PALETTE);
draw("first-sprite", { robot: robotSheet() });
draw("tiles", {
  robot: robotSheet(),
  sun: ball([ORANGE[2], ORANGE[3], WHITE], 72),
  "game-land-tiles": tiles(),
});
draw("palettes", { robot: robotSheet(), "game-land-tiles": tiles() });
draw("line-budget", { discs: Canvas.sheet([BLUE, GREEN, CLOUD].map((ramp) => ball(ramp, 64))) });
draw("pool", {
  planets: Canvas.sheet(
    Array.from({ length: 24 }, (_, i) => planet(i)),
    6,
  ),
});
draw("slowdown", { ball: ball(ORANGE, 24) });

const byMoonlight = (colour: number) =>
  [16, 8, 0].reduce((sum, shift, channel) => {
    const level = ((colour >> shift) & 255) * ([0.3, 0.38, 0.55][channel] ?? 1) + 6 + 12 * channel;
    return sum + (Math.round(level) << shift);
  }, 0);
writePalette(
  `${folder("palettes")}/game.night.pal`,
  PALETTE.map((colour, index) => (index === ORANGE[3] ? colour : byMoonlight(colour))),
);
writePalette(`${folder("palettes")}/game.red.pal`, [
  ...PALETTE.slice(0, 3),
  0x7a1533,
  0xc22748,
  0xf2596b,
  0xffc2c2,
]);
