// Cuts pictures into tiles, and writes maps as Tiled exports them to JSON.
import { deflateSync } from "node:zlib";
import { Canvas, cut } from "./canvas.ts";
import { writeGameFile } from "./files.ts";
import { times } from "./numbers.ts";

/** Tiled's flip bits, to add to a gid. */
export const FLIP = { x: 2 ** 31, y: 2 ** 30, diagonal: 2 ** 29 };

/** Keeps one copy of each tile of the pictures that it cuts. */
export class DistinctTiles {
  private readonly tiles: Canvas[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(private readonly sizePx: number) {}

  /** Rows of tile numbers, from 0. */
  cut(picture: Canvas): number[][] {
    const cells = cut(picture, this.sizePx).map((tile) => {
      const key = tile.indices.join();
      const number = this.numbers.get(key) ?? this.tiles.push(tile) - 1;
      this.numbers.set(key, number);
      return number;
    });
    const columns = picture.width / this.sizePx;
    return times(cells.length / columns, (y) => cells.slice(y * columns, (y + 1) * columns));
  }

  sheet(columns: number): Canvas {
    return Canvas.sheet(this.tiles, columns);
  }
}

/** `image` is the name of the file that holds `sheet`. */
export function tileset(name: string, image: string, sheet: Canvas, tilePx: number) {
  const size = {
    imagewidth: sheet.width,
    imageheight: sheet.height,
    columns: sheet.width / tilePx,
  };
  return { firstgid: 1, name, image, ...size, tilewidth: tilePx, tileheight: tilePx };
}

const layer = (type: string, name: string) => ({ type, name, visible: true, opacity: 1 });

/** A gid is a tile's number from 1, or 0 for an empty cell. */
export function tileLayer(name: string, width: number, gids: number[], format: "list" | "zlib") {
  const plain = { ...layer("tilelayer", name), width, height: gids.length / width };
  if (format === "list") return { ...plain, data: gids };
  const data = deflateSync(Uint32Array.from(gids)).toString("base64");
  return { ...plain, encoding: "base64", compression: "zlib", data };
}

const numbered = (parts: object[]) => parts.map((part, index) => ({ id: index + 1, ...part }));

export const objectLayer = (name: string, objects: object[]) => ({
  ...layer("objectgroup", name),
  objects: numbered(objects),
});

export type Properties = Record<string, number | string | boolean>;

export const propertyList = (properties: Properties, numbers: "int" | "float" = "int") =>
  Object.entries(properties).map(([name, value]) => {
    if (typeof value === "number") return { name, type: numbers, value };
    return { name, type: typeof value === "string" ? "string" : "bool", value };
  });

export interface TiledMap {
  width: number;
  height: number;
  tilePx: number;
  tilesets: object[];
  layers: object[];
  /** Any more of Tiled's keys. */
  header?: object;
}

/** It means nothing to a reader, but a game's hash, and so its traces, depend on the exact text. */
export interface TextLayout {
  /** The keys that come first in each kind of part, with spaces between. */
  firstKeys?: { map?: string; tileset?: string; layer?: string };
  /** Starts a line for each layer and object. */
  lines?: boolean;
}

function withKeysFirst(part: object, keys?: string): object {
  const places = (keys?.split(" ") ?? []).map((key) => [key, undefined]);
  return { ...Object.fromEntries(places), ...part };
}

export function writeTiledMap(
  path: string,
  { width, height, tilePx, tilesets, layers, header }: TiledMap,
  { firstKeys = {}, lines = false }: TextLayout = {},
): void {
  const grid = { width, height, tilewidth: tilePx, tileheight: tilePx };
  const map = {
    type: "map",
    orientation: "orthogonal",
    ...grid,
    ...header,
    tilesets: tilesets.map((part) => withKeysFirst(part, firstKeys.tileset)),
    layers: numbered(layers).map((part) => withKeysFirst(part, firstKeys.layer)),
  };
  const text = JSON.stringify(withKeysFirst(map, firstKeys.map));
  writeGameFile(path, `${lines ? text.replaceAll('{"id"', '\n{"id"') : text}\n`);
}
