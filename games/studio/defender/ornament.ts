// The intro's ornament. One quarter is drawn, with its centre at 0, 0, and the map mirrors it.
// An index holds a brightness and a phase, so that ornament.lua can make the light flow.

import { Canvas, type Point, toSegment } from "../lib/canvas.ts";
import { writePalette, writePng } from "../lib/files.ts";
import { TURN, times } from "../lib/numbers.ts";
import { DistinctTiles, FLIP, tileLayer, tileset } from "../lib/tiled.ts";
import { pathLayer, SHEET_COLUMNS, writeScreen } from "./maps.ts";
import { FOLDER, gradient } from "./palette.ts";

const PHASES = 16;
const [PAPER, HALO, LINE] = [1, 1 + 3 * PHASES, 1 + 4 * PHASES];
const CORE = LINE + PHASES;
const PALETTE = [
  0,
  ...[0x3c1478, 0x260e58, 0x140a38].flatMap((tint) => gradient([0x060418, tint, 0x060418], PHASES)),
  ...gradient([0x80204c, 0x805820, 0x186080, 0x80204c], PHASES),
  ...gradient([0xff409c, 0xffc040, 0x30d0ff, 0xff409c], PHASES),
  0xffffff,
];
const STEP_PX = 4;
const TILE_PX = 8;
const SAMPLES = 2000;
const phaseOf = (turns: number) => Math.floor((turns - Math.floor(turns)) * PHASES);

function polar(radius: (angle: number) => number): Point[] {
  return times(SAMPLES + 1, (i): Point => {
    const angle = (i / SAMPLES) * (TURN / 4);
    return [radius(angle) * Math.cos(angle), radius(angle) * Math.sin(angle)];
  });
}

/** A tendril that bends ever more tightly, like a fern's head. */
function curl([x, y]: Point, heading: number, lengthPx: number, turns: number): Point[] {
  return times(SAMPLES, (i): Point => {
    const along = i / SAMPLES;
    const angle = heading + turns * TURN * (0.75 * along ** 3 + 0.25 * along ** 7);
    x += (Math.cos(angle) * lengthPx) / SAMPLES;
    y += (Math.sin(angle) * lengthPx) / SAMPLES;
    return [x, y];
  });
}

function evenlySpaced(curve: Point[]): Point[] {
  let last: Point = [-99, -99];
  return curve.filter((point, i) => {
    const far = Math.hypot(point[0] - last[0], point[1] - last[1]) >= STEP_PX;
    if (far) last = point;
    return far || i === curve.length - 1;
  });
}

const STROKES = [
  polar((a) => 22 + 66 * Math.abs(Math.cos(4 * a)) ** 1.3),
  polar((a) => 122 - 42 * Math.abs(Math.sin(4 * a + TURN / 4)) ** 0.8),
  polar((a) => 156 + 26 * Math.cos(12 * a)),
  polar((a) => 156 - 26 * Math.cos(12 * a)),
  polar((a) => 226 - 36 * Math.abs(Math.sin(6 * a)) ** 0.7),
  curl([226, 0], 0.55, 215, 1.9),
  curl([196, 113], 0.35, 270, 2),
  curl([113, 196], 0.5, 170, -1.8),
].map(evenlySpaced);

function paper(): Canvas {
  return new Canvas(320, 240).fill((x, y) => {
    const [radius, angle] = [Math.hypot(x + 0.5, y + 0.5), Math.atan2(y + 0.5, x + 0.5)];
    const petal = 1 + 0.07 * Math.cos(12 * angle);
    const level = Math.min(2, Math.floor((radius * petal) / 135));
    return PAPER + level * PHASES + phaseOf(1.6 * Math.log(radius * petal + 30));
  });
}

function inked(): Canvas {
  const canvas = paper();
  for (const [radius, first] of [
    [3.5, HALO],
    [2.1, LINE],
    [0.6, CORE],
  ] as const) {
    for (const points of STROKES) {
      points.forEach((point, i) => {
        canvas.rect(point[0] - 9, point[1] - 9, 18, 18, (x, y) => {
          if (toSegment(x + 0.5, y + 0.5, point, points[i + 1] ?? point) > radius) return undefined;
          return first === CORE ? CORE : first + phaseOf(Math.hypot(x, y) / 260);
        });
      });
    }
  }
  return canvas;
}

/** The whole screen's layer, from the tile numbers of its lower right quarter. */
function mirroredLayer(name: string, quarter: number[][]) {
  const flipped = (row: number[], bit: number) => row.map((tile) => tile + bit);
  const lower = quarter.map((row) => [...flipped(row, FLIP.x).reverse(), ...row]);
  const whole = [...lower.map((row) => flipped(row, FLIP.y)).reverse(), ...lower];
  const gids = whole.flat().map((tile) => tile + 1);
  return tileLayer(name, 640 / TILE_PX, gids, "zlib");
}

export function writeOrnament(): void {
  const tiles = new DistinctTiles(TILE_PX);
  const pens = STROKES.map((points) => ({
    type: "pen",
    points: points.map(([x, y]): Point => [320 + x, 240 + y]),
  }));
  const layers = [
    mirroredLayer("paper", tiles.cut(paper())),
    mirroredLayer("ink", tiles.cut(inked())),
    pathLayer("pens", pens),
  ];
  const name = "intro-ornament";
  const [image, sheet] = [`${name}-tiles.png`, tiles.sheet(SHEET_COLUMNS)];
  writePalette(`${FOLDER}/intro.pal`, PALETTE);
  writePng(`${FOLDER}/${image}`, sheet, PALETTE);
  writeScreen(name, TILE_PX, layers, tileset(name, image, sheet));
}
