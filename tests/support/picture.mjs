import { readFileSync } from "node:fs";
import { convertIndexedToRgb, decode } from "fast-png";

/** A PNG file's size, and its red, green and blue bytes row by row. */
export function readPicture(file) {
  const png = decode(readFileSync(file));
  const bytes = png.palette ? convertIndexedToRgb(png) : png.data;
  const hasAlpha = bytes.length === 4 * png.width * png.height;
  const rgb = Buffer.from(hasAlpha ? bytes.filter((_, i) => i % 4 !== 3) : bytes);
  return { width: png.width, height: png.height, rgb };
}
