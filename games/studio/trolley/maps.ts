// Writes the gardens as Tiled maps, seen from above, and the sky as tiles.

import { Canvas, tone } from "../lib/canvas.ts";
import { writeMap, writePng } from "../lib/files.ts";
import { times } from "../lib/numbers.ts";
import { objectLayer, propertyList, tileLayer, tileset, writeTiledMap } from "../lib/tiled.ts";
import type { Garden } from "./gardens.ts";
import { SURFACES } from "./ground.ts";
import { FOLDER, INK, palette, WATER } from "./palette.ts";

const TILE_PX = 32;
const TILE_MARKS = "1234567abcdefg";

/** For the editor alone: each tile shows its height as a row of pips. */
const legend = Canvas.sheet(
  times(TILE_MARKS.length, (i) => {
    const tile = new Canvas(TILE_PX, TILE_PX).fill(tone(SURFACES[i]?.[0] ?? WATER, 2));
    times((i % SURFACES.length) + 1, (pip) => tile.rect(2 + 4 * pip, 2, 3, 3, INK));
    return tile;
  }),
);

function objectOf(text: string, garden: Garden) {
  const [type = "", x, y, facing = "E", ...words] = text.split(" ");
  const name = words.find((word) => word.includes("_"));
  const own = words
    .filter((word) => word !== name)
    .map((word) => (word === "turns" ? [word, true] : ["wants", word]));
  const properties = propertyList(type === "start" ? garden.properties : Object.fromEntries(own));
  const place = { x: (Number(x) + 0.5) * TILE_PX, y: (Number(y) + 0.5) * TILE_PX };
  const rotation = 90 * "ESWN".indexOf(facing);
  return {
    type,
    name: name?.replace("_", " "),
    ...place,
    rotation,
    point: true,
    properties,
  };
}

export function writeGarden(name: string, garden: Garden): void {
  const rows = garden.plan.split(" ");
  const width = rows[0]?.length ?? 0;
  const image = "game-tiles.png";
  const gids = [...rows.join("")].map((mark) => TILE_MARKS.indexOf(mark) + 1);
  const objects = garden.things.split(", ").map((text) => objectOf(text, garden));
  writeTiledMap(`${FOLDER}/game-${name}.map`, {
    width,
    height: rows.length,
    tilePx: TILE_PX,
    tileset: tileset("heights", image, legend),
    layers: [tileLayer("heights", width, gids, "list"), objectLayer("things", objects)],
  });
  writePng(`${FOLDER}/${image}`, legend, palette);
}

/** The sky has few squares that repeat, so the picture is its own tileset. */
export function writeSky(picture: Canvas): void {
  const columns = picture.width / TILE_PX;
  const rows = times(picture.height / TILE_PX, (y) => times(columns, (x) => y * columns + x));
  writeMap(`${FOLDER}/game-sky.map`, rows, TILE_PX);
  writePng(`${FOLDER}/game-sky-tiles.png`, picture, palette);
}
