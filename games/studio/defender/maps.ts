// What Dawn Defender's maps share: each is one screen, and its objects are paths.
import type { Point } from "../lib/canvas.ts";
import type { TiledLayer, TiledMap } from "../lib/formats.ts";
import { objectLayer, type Properties, propertyList, writeTiledMap } from "../lib/tiled.ts";
import { FOLDER } from "./palette.ts";

export const SHEET_COLUMNS = 40;

interface Path {
  type: string;
  points: readonly Point[];
  properties?: Properties;
}

export function pathLayer(name: string, paths: Path[]) {
  const objects = paths.map(({ type, points, properties = {} }) => ({
    type,
    x: 0,
    y: 0,
    properties: propertyList(properties),
    polyline: points.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) })),
  }));
  return objectLayer(name, objects);
}

export function writeScreen(
  name: string,
  tilePx: number,
  layers: TiledLayer[],
  tileset?: TiledMap["tileset"],
): void {
  const size = { width: 640 / tilePx, height: 480 / tilePx };
  writeTiledMap(`${FOLDER}/${name}.map`, { ...size, tilePx, tileset, layers });
}
