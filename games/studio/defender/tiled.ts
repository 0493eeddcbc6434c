// Cuts pictures into tiles, and writes maps as Tiled exports them.

import { deflateSync } from "node:zlib";
import { Canvas, type Point } from "../lib/canvas.ts";
import { type Palette, writeGameFile, writePng } from "../lib/files.ts";
import { times } from "../lib/numbers.ts";
import { FOLDER } from "./palette.ts";

const SHEET_COLUMNS = 40;

/** Keeps one copy of each tile of the pictures that it cuts. */
export class Tileset {
  private readonly tiles: Canvas[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(readonly sizePx: number) {}

  /** Rows of tile numbers, from 0. */
  cut(picture: Canvas): number[][] {
    const size = this.sizePx;
    return times(picture.height / size, (row) =>
      times(picture.width / size, (column) => {
        const tile = new Canvas(size, size).stamp(picture, -column * size, -row * size);
        const key = tile.indices.join();
        const number = this.numbers.get(key) ?? this.tiles.push(tile) - 1;
        this.numbers.set(key, number);
        return number;
      }),
    );
  }

  /** Gives the tileset's entry for a map. */
  write(map: string, palette: Palette) {
    const [image, sheet] = [`${map}-tiles.png`, Canvas.sheet(this.tiles, SHEET_COLUMNS)];
    writePng(`${FOLDER}/${image}`, sheet, palette);
    const sizes = { imagewidth: sheet.width, imageheight: sheet.height, columns: SHEET_COLUMNS };
    return {
      firstgid: 1,
      name: map,
      image,
      tilewidth: this.sizePx,
      tileheight: this.sizePx,
      ...sizes,
    };
  }
}

export function tileLayer(name: string, gids: number[][]) {
  const data = deflateSync(Uint32Array.from(gids.flat())).toString("base64");
  const size = { width: gids[0]?.length, height: gids.length };
  return { type: "tilelayer", name, ...size, encoding: "base64", compression: "zlib", data };
}

export interface Polyline {
  type: string;
  points: readonly Point[];
  properties?: Record<string, number>;
}

export function pathLayer(name: string, paths: Polyline[]) {
  const objects = paths.map(({ type, points, properties = {} }, index) => ({
    ...{ id: index + 1, type, x: 0, y: 0, visible: true },
    properties: Object.entries(properties).map(([name, value]) => ({ name, type: "int", value })),
    polyline: points.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) })),
  }));
  return { type: "objectgroup", name, objects };
}

/** A map of one screen. */
export function writeTiledMap(name: string, tilePx: number, layers: object[], tilesets: object[]) {
  const map = {
    ...{ type: "map", orientation: "orthogonal", width: 640 / tilePx, height: 480 / tilePx },
    ...{ tilewidth: tilePx, tileheight: tilePx, tilesets },
    layers: layers.map((layer, index) => ({ id: index + 1, visible: true, opacity: 1, ...layer })),
  };
  writeGameFile(`${FOLDER}/${name}.map`, `${JSON.stringify(map)}\n`);
}
