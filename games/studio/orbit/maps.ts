// Writes a picture and its things as a Tiled map: a tile layer and an object layer.

import { Canvas, cut } from "../lib/canvas.ts";
import { writePng } from "../lib/files.ts";
import {
  FLIP,
  objectLayer,
  propertyList,
  tileLayer,
  tileset,
  writeTiledMap,
} from "../lib/tiled.ts";
import { polar, type Thing } from "./layout.ts";
import { count, FOLDER, palette } from "./palette.ts";

const TILE = 16;
const COLUMNS = 64;
const tenths = (value: number) => Math.round(value * 10) / 10;
const at = (x: number, y: number) => ({ x: tenths(x), y: tenths(y) });

function placement({ x, y, radius, box, to }: Thing) {
  if (radius) {
    return { ...at(x - radius, y - radius), width: 2 * radius, height: 2 * radius, ellipse: true };
  }
  if (to) return { ...at(x, y), polyline: [at(0, 0), at(to[0] - x, to[1] - y)] };
  if (!box) return { x: Math.round(x), y: Math.round(y), point: true };
  const leftMiddle = polar([x, y], box.rotation, -box.width / 2);
  return { ...at(...polar(leftMiddle, box.rotation + 90, -box.height / 2)), ...box };
}

function tiledObject(thing: Thing) {
  const properties = propertyList(thing.properties ?? {}, "float");
  return { type: thing.type, ...placement(thing), properties };
}

const keyOf = (tile: Canvas) => Buffer.from(tile.indices).toString("latin1");

/** Tiled's flips: 4 horizontal, 2 vertical, 1 diagonal. One eighth of a round zone makes the rest. */
const flipped = (tile: Canvas, flips: number) =>
  new Canvas(TILE, TILE).fill((x, y) => {
    const [u, v] = [flips & 4 ? TILE - 1 - x : x, flips & 2 ? TILE - 1 - y : y];
    return flips & 1 ? tile.at(v, u) : tile.at(u, v);
  });

export function writeLevel(name: string, picture: Canvas, things: Thing[]): void {
  const [width, height] = [picture.width / TILE, picture.height / TILE];
  const tiles: Canvas[] = [];
  const known = new Map([[keyOf(new Canvas(TILE, TILE)), 0]]);
  const gids = cut(picture, TILE).map((tile) => {
    if (!known.has(keyOf(tile))) {
      const gid = tiles.push(tile);
      for (const flips of count(8).reverse())
        known.set(keyOf(flipped(tile, flips)), gid + flips * FLIP.diagonal);
    }
    return known.get(keyOf(tile)) ?? 0;
  });
  const columns = Math.min(COLUMNS, tiles.length);
  const [image, sheet] = [`game-${name}-tiles.png`, Canvas.sheet(tiles, columns)];
  writePng(`${FOLDER}/${image}`, sheet, palette);

  writeTiledMap(`${FOLDER}/game-${name}.map`, {
    width,
    height,
    tilePx: TILE,
    tileset: tileset(name, image, sheet),
    layers: [
      tileLayer("picture", width, gids, "zlib"),
      objectLayer("things", things.map(tiledObject)),
    ],
  });
}
