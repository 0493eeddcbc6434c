// Writes a picture and its things as a Tiled map: a tile layer and an object layer.
import { deflateSync } from "node:zlib";
import { Canvas } from "../lib/canvas.ts";
import { writeGameFile, writePng } from "../lib/files.ts";
import { polar, type Thing } from "./layout.ts";
import { count, FOLDER, palette } from "./palette.ts";

const TILE = 16;
const COLUMNS = 64;
const tenths = (value: number) => Math.round(value * 10) / 10;

function placement({ x, y, radius, box, to }: Thing) {
  if (radius)
    return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, ellipse: true };
  if (to)
    return {
      x,
      y,
      polyline: [
        { x: 0, y: 0 },
        { x: to[0] - x, y: to[1] - y },
      ],
    };
  if (!box) return { x: Math.round(x), y: Math.round(y), point: true };
  const [left, top] = polar(
    polar([x, y], box.rotation, -box.width / 2),
    box.rotation + 90,
    -box.height / 2,
  );
  return { x: left, y: top, ...box };
}

function tiledObject(thing: Thing, index: number) {
  const properties = Object.entries(thing.properties ?? {}).map(([name, value]) => ({
    name,
    type: typeof value === "string" ? "string" : "float",
    value,
  }));
  return {
    id: index + 1,
    type: thing.type,
    ...placement(thing),
    ...(properties.length ? { properties } : {}),
  };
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
  const gids = count(width * height).map((cell) => {
    const [left, top] = [(cell % width) * TILE, Math.floor(cell / width) * TILE];
    const tile = new Canvas(TILE, TILE).stamp(picture, -left, -top);
    if (!known.has(keyOf(tile))) {
      const gid = tiles.push(tile);
      for (const flips of count(8).reverse())
        known.set(keyOf(flipped(tile, flips)), gid + flips * 2 ** 29);
    }
    return known.get(keyOf(tile)) ?? 0;
  });
  const columns = Math.min(COLUMNS, tiles.length);
  const [image, sheet] = [`game-${name}-tiles.png`, Canvas.sheet(tiles, columns)];
  writePng(`${FOLDER}/${image}`, sheet, palette);

  const grid = { tilewidth: TILE, tileheight: TILE };
  const shown = { visible: true, opacity: 1 };
  const data = deflateSync(Uint32Array.from(gids)).toString("base64");
  const map = {
    ...{ type: "map", orientation: "orthogonal", width, height, ...grid },
    tilesets: [
      {
        firstgid: 1,
        name,
        image,
        imagewidth: sheet.width,
        imageheight: sheet.height,
        columns,
        ...grid,
      },
    ],
    layers: [
      {
        id: 1,
        type: "tilelayer",
        name: "picture",
        ...shown,
        width,
        height,
        encoding: "base64",
        compression: "zlib",
        data,
      },
      { id: 2, type: "objectgroup", name: "things", ...shown, objects: things.map(tiledObject) },
    ],
  };
  const text = JSON.stringify(map, (key, value) =>
    key === "x" || key === "y" ? tenths(value) : value,
  );
  writeGameFile(`${FOLDER}/game-${name}.map`, `${text}\n`);
}
