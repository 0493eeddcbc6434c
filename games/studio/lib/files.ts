// Writes the files of a game's folder.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { encode } from "fast-png";
import { Canvas } from "./canvas.ts";

/** Colours as 0xRRGGBB. The first is never shown. */
export type Palette = readonly number[];

const channels = (colour: number) => [colour >> 16, (colour >> 8) & 255, colour & 255];

export function writeGameFile(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function writePalette(path: string, palette: Palette): void {
  const rows = palette.map((colour) => channels(colour).join(" "));
  writeGameFile(path, ["JASC-PAL", "0100", palette.length, ...rows, ""].join("\n"));
}

export function writePng(path: string, { width, height, indices }: Canvas, colours: Palette): void {
  const palette = colours.map((colour, index) => [...channels(colour), index === 0 ? 0 : 255]);
  const image = { width, height, data: indices, depth: 8, channels: 1, palette } as const;
  writeGameFile(path, encode(image, { zlib: { level: 9 } }));
}

export function writeRgbaPng(
  path: string,
  { width, height, indices }: Canvas,
  colours: Palette,
): void {
  const data = Uint8Array.from(
    [...indices].flatMap((index) => [...channels(colours[index] ?? 0), index === 0 ? 0 : 255]),
  );
  writeGameFile(path, encode({ width, height, data }, { zlib: { level: 9 } }));
}

/** Writes a PNG with an animation on each row, and gives its lines of the atlas. */
export function writeSheet(
  path: string,
  animations: Record<string, Canvas[]>,
  colours: Palette,
  nameColumns: number,
): string[] {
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
  const lines = strips.map(({ name, count, strip }) => {
    const frames = `0 ${top} ${strip.width / count} ${strip.height} ${count}`;
    sheet.stamp(strip, 0, top);
    top += strip.height;
    return `${name.padEnd(nameColumns)} ${basename(path)} ${frames}`;
  });
  writePng(path, sheet, colours);
  return lines;
}

export function writeAtlas(path: string, lines: string[]): void {
  writeGameFile(path, ["# name, file, x, y, width, height, frames", ...lines, ""].join("\n"));
}

/** A CSV map. Tiles count from 0, and -1 is an empty cell. */
export function writeMap(
  path: string,
  rows: readonly (readonly number[])[],
  tileSizePx = 16,
): void {
  const header = tileSizePx === 16 ? [] : [`# tile ${tileSizePx}`];
  writeGameFile(path, [...header, ...rows.map((row) => row.join(",")), ""].join("\n"));
}
