// Cuts pictures into tiles, and writes maps in Tiled's JSON format.
import { Canvas, cut } from "./canvas.ts";
import { formats, type TiledLayer, type TiledMap, type TiledObject } from "./formats.ts";
import { times } from "./numbers.ts";
import { writeGameFile } from "./output.ts";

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
export const tileset = (name: string, image: string, { width, height }: Canvas) => ({
  name,
  image,
  width,
  height,
});

/** A gid is a tile's number from 1, or 0 for an empty cell. */
export function tileLayer(
  name: string,
  width: number,
  gids: number[],
  format: "list" | "zlib",
): TiledLayer {
  return { name, width, height: gids.length / width, gids, format };
}

const numbered = <Part>(parts: Part[]) => parts.map((part, index) => ({ id: index + 1, ...part }));

export function objectLayer(name: string, objects: TiledObject[]): TiledLayer {
  return { name, objects: numbered(objects) };
}

export type Properties = Record<string, number | string | boolean>;

export const propertyList = (properties: Properties, numbers: "int" | "float" = "int") =>
  Object.entries(properties).map(([name, value]) => ({ name, value, float: numbers === "float" }));

export function writeTiledMap(path: string, map: TiledMap): void {
  writeGameFile(path, formats.tiledMap({ ...map, layers: numbered(map.layers) }));
}
