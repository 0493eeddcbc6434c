// Turns the levels' pictures into Tiled maps: joins up the earth, plants trees and lists the objects.

import type { Canvas } from "../lib/canvas.ts";
import { writeMap, writePng } from "../lib/files.ts";
import type { TiledObject } from "../lib/formats.ts";
import { seededRandom, times } from "../lib/numbers.ts";
import {
  DistinctTiles,
  objectLayer,
  propertyList,
  tileLayer,
  tileset,
  writeTiledMap,
} from "../lib/tiled.ts";
import { SIZE } from "./brush.ts";
import type { Screen } from "./levels.ts";
import { FOLDER, palette } from "./palette.ts";
import { CROWN } from "./plants.ts";
import { OPEN, TILE } from "./tiles.ts";

const [ROWS, SCREEN_COLUMNS, EMPTY] = [15, 20, -1];
const LIFT_HEIGHT = 20;
/** The porch's trees stay under the logo, and none may plant itself where it would hide the boss. */
const TREE_HEIGHTS: Record<string, number[]> = { porch: [2], lair: [] };
const MARKED_TREE_HEIGHT = 5;

// biome-ignore format: a table
const CLASSES: Record<string, string> = {
  P: "start", c: "lantern", E: "basket", m: "spring", h: "honey", $: "prize",
  w: "worm", a: "apple", s: "snail", g: "guard", k: "guard", B: "grub",
};
// biome-ignore format: a table
const PLAIN_TILES: Record<string, number> = {
  X: TILE.crate, G: TILE.gate, "^": TILE.thorns, ":": TILE.bud, "?": TILE.sign,
  L: TILE.rail, "-": TILE.rail, V: TILE.uprightRail, "|": TILE.uprightRail,
  o: TILE.cherry, O: TILE.wetCherry, "+": TILE.heart, "*": TILE.seed,
};

type Plan = (x: number, y: number) => string;

function planOf(screens: Screen[]): Plan {
  for (const row of screens.flatMap(({ rows }) => rows)) {
    if (row.length !== SCREEN_COLUMNS) throw new Error(`"${row}" is not one screen wide`);
  }
  return (x, y) => {
    const rows = screens[Math.floor(x / SCREEN_COLUMNS)]?.rows;
    if (!rows) return "#";
    const mark =
      rows[Math.min(y, ROWS - 2) - (ROWS - 1 - rows.length)]?.[x % SCREEN_COLUMNS] ?? ".";
    return y >= ROWS - 1 && "~OB".includes(mark) ? "#" : mark;
  };
}

function tileAt(plan: Plan, x: number, y: number, random: () => number): number {
  const mark = plan(x, y);
  if (mark === "~" && ".L-".includes(plan(x, y - 1))) return TILE.surface;
  if (mark === "~") return plan(x, y + 1) === "#" && random() < 0.6 ? TILE.weed : TILE.water;
  if (mark === "=") {
    return plan(x - 1, y) !== "="
      ? TILE.plankLeft
      : plan(x + 1, y) !== "="
        ? TILE.plankRight
        : TILE.plank;
  }
  if (!"#B".includes(mark)) return PLAIN_TILES[mark] ?? EMPTY;
  const open = (dx: number, dy: number, side: number) =>
    "#B".includes(plan(x + dx, y + dy)) ? 0 : side;
  const sides =
    open(0, -1, OPEN.top) +
    open(-1, 0, OPEN.left) +
    open(1, 0, OPEN.right) +
    open(0, 1, OPEN.bottom);
  const drowned = "~O".includes(plan(x, y - 1)) ? sides & ~OPEN.top : sides;
  const roll = random();
  if (drowned || roll < 0.5) return drowned;
  return roll > 0.95
    ? TILE.fossil + (roll > 0.96 ? 1 : 0)
    : TILE.deepEarth + Math.floor(random() * 3);
}

/** Trees, bushes, fences and flowers go wherever there is room. */
function plant(plan: Plan, cells: number[][], random: () => number, heights: number[]): void {
  const free = (x: number, y: number) => cells[y]?.[x] === EMPTY;
  const onGrass = (x: number, y: number) => free(x, y) && plan(x, y + 1) === "#";
  const put = (x: number, y: number, tile: number) =>
    cells[y]?.[x] !== undefined && cells[y].splice(x, 1, tile);
  const spots = times(cells[0]?.length ?? 0, (x) => times(ROWS, (y) => [x, y] as const)).flat();
  let [lastTree, treeCount] = [-9, 0];
  for (const [x, y] of spots) {
    const marked = plan(x, y) === "T";
    if (!marked && (x < lastTree + 7 || !onGrass(x, y) || plan(x, y) !== ".")) continue;
    const crownCells = (height: number) =>
      times(
        CROWN.columns * CROWN.rows,
        (i) =>
          [x - 2 + (i % CROWN.columns), y - height - 2 + Math.floor(i / CROWN.columns)] as const,
      );
    const height = marked
      ? MARKED_TREE_HEIGHT
      : heights.find(
          (h) =>
            y - h >= 5 &&
            crownCells(h).every(([cx, cy]) => free(cx, cy)) &&
            times(h, (i) => free(x, y - i)).every(Boolean),
        );
    if (!height) continue;
    const first = TILE.crown + (treeCount++ % 3 === 1 ? CROWN.columns * CROWN.rows : 0);
    for (const [i, [cx, cy]] of crownCells(height).entries()) put(cx, cy, first + i);
    for (let i = 0; i < height; i++) put(x, y - i, i ? TILE.trunk : TILE.roots);
    lastTree = x;
  }
  for (const [x, y] of spots) {
    if (!onGrass(x, y)) continue;
    const roll = random();
    if (roll < 0.24 && onGrass(x + 1, y) && heights.length > 0) {
      put(x, y, roll < 0.12 ? TILE.bush : TILE.fence);
      put(x + 1, y, roll < 0.12 ? TILE.bush + 1 : TILE.fence);
    } else if (roll < 0.7)
      put(x, y, TILE.flowers + Math.floor(random() * (heights.length > 0 ? 4 : 1)));
  }
}

function objectAt(plan: Plan, screens: Screen[], x: number, y: number): TiledObject | undefined {
  const mark = plan(x, y);
  const foot = { x: (x + 0.5) * SIZE, y: (y + 1) * SIZE, width: 0, height: 0 };
  if (mark === "?") {
    const index = Math.floor(x / SCREEN_COLUMNS);
    const [first = "", second = ""] = screens[index]?.sign ?? [];
    const area = {
      x: index * SCREEN_COLUMNS * SIZE,
      y: 0,
      width: SCREEN_COLUMNS * SIZE,
      height: ROWS * SIZE,
    };
    return { type: "sign", ...area, properties: propertyList({ first, second }) };
  }
  if (mark === "L" || mark === "V") {
    const [dx, dy] = mark === "L" ? [1, 0] : [0, -1];
    let length = 0;
    while ("-|".includes(plan(x + dx * (length + 1), y + dy * (length + 1)))) length++;
    const polyline = [0, length * SIZE].map((reach) => ({ x: dx * reach, y: dy * reach }));
    return { type: "lift", ...foot, y: y * SIZE + LIFT_HEIGHT, polyline };
  }
  const properties = mark === "k" ? propertyList({ keeps_gate: true }) : undefined;
  return CLASSES[mark] ? { type: CLASSES[mark], ...foot, point: true, properties } : undefined;
}

export function writeLevel(name: string, screens: Screen[], sheet: Canvas): void {
  const [plan, random] = [planOf(screens), seededRandom(name.length * 101)];
  const width = screens.length * SCREEN_COLUMNS;
  const cells = times(ROWS, (y) => times(width, (x) => tileAt(plan, x, y, random)));
  plant(plan, cells, random, TREE_HEIGHTS[name] ?? [3, 4, 2]);
  const objects = times(width, (x) => times(ROWS - 1, (y) => objectAt(plan, screens, x, y)))
    .flat()
    .filter((object) => object !== undefined);

  const image = "game-tiles.png";
  const gids = cells.flat().map((tile) => tile + 1);
  const layers = [tileLayer("land", width, gids, "list"), objectLayer("actors", objects)];
  writeTiledMap(`${FOLDER}/game-${name}.map`, {
    width,
    height: ROWS,
    tilePx: SIZE,
    tileset: tileset("orchard", image, sheet),
    layers,
  });
  writePng(`${FOLDER}/${image}`, sheet, palette);
}

/** Writes a picture as a map, with one tile for each different square of it. */
export function writePicture(name: string, picture: Canvas): void {
  const tiles = new DistinctTiles(SIZE);
  writeMap(`${FOLDER}/game-${name}.map`, tiles.cut(picture), SIZE);
  writePng(`${FOLDER}/game-${name}-tiles.png`, tiles.sheet(picture.width / SIZE), palette);
}
