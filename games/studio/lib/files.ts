// Writes the files of a game's folder.
import { basename } from "node:path";
import { Canvas } from "./canvas.ts";
import { type AtlasEntry, formats } from "./formats.ts";
import { writeGameFile } from "./output.ts";

/** Colours as 0xRRGGBB. The first is never shown. */
export type Palette = readonly number[];

const channels = (colour: number) => [colour >> 16, (colour >> 8) & 255, colour & 255];

export function writePalette(path: string, palette: Palette): void {
  writeGameFile(path, formats.palette(palette));
}

export function writePng(path: string, { width, height, indices }: Canvas, palette: Palette): void {
  writeGameFile(path, formats.png({ width, height, pixels: indices, palette }));
}

export function writeRgbaPng(
  path: string,
  { width, height, indices }: Canvas,
  colours: Palette,
): void {
  const pixels = Uint8Array.from(
    [...indices].flatMap((index) => [...channels(colours[index] ?? 0), index === 0 ? 0 : 255]),
  );
  writeGameFile(path, formats.png({ width, height, pixels }));
}

/** Writes a PNG with an animation on each row, and returns its entries for the atlas. */
export function writeSheet(
  path: string,
  animations: Record<string, Canvas[]>,
  colours: Palette,
): AtlasEntry[] {
  const strips = Object.entries(animations).map(([name, frames]) => ({
    name,
    count: frames.length,
    strip: Canvas.sheet(frames),
  }));
  const sheet = new Canvas(
    Math.max(...strips.map(({ strip }) => strip.width)),
    strips.reduce((sum, { strip }) => sum + strip.height, 0),
  );
  let top = 0;
  const entries = strips.map(({ name, count, strip }) => {
    const rect = { x: 0, y: top, w: strip.width / count, h: strip.height };
    sheet.stamp(strip, 0, top);
    top += strip.height;
    return { name, file: basename(path), rect, frames: count };
  });
  writePng(path, sheet, colours);
  return entries;
}

export function writeAtlas(path: string, nameColumns: number, entries: AtlasEntry[]): void {
  const comment = "name, file, x, y, width, height, frames";
  writeGameFile(path, formats.atlas({ comment, entries, nameColumns }));
}

/** A CSV map. Tiles count from 0, under any flip bits, and -1 is an empty cell. */
export function writeMap(path: string, rows: readonly (readonly number[])[], tilePx = 16): void {
  const gids = rows.flat().map((tile) => (tile + 1) >>> 0);
  const size = { width: gids.length / rows.length, height: rows.length };
  writeGameFile(path, formats.csvMap({ ...size, gids, tilePx }));
}
