// The pictures that games show, and those that they should. PNGs are read by pngjs, which shares no code with
// the loader.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { folderWith, scandeckJson } from "../../support/command.mjs";

export const readPng = (bytes) => PNG.sync.read(bytes);

/** An RGBA PNG, from a function that gives each pixel as 0xRRGGBBAA. */
export function rgbaPng(width, height, pixel) {
  const data = Buffer.alloc(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    data.writeUInt32BE(pixel(at % width, Math.floor(at / width)) >>> 0, at * 4);
  }
  return PNG.sync.write({ width, height, data });
}

export const pixelOf = (image, x, y) => image.data.readUInt32BE((y * image.width + x) * 4);

/** A pixel over the backdrop, as 0xRRGGBB. */
export const BACKDROP = 0x123457;
export const overBackdrop = (pixel) => ((pixel & 255) < 128 ? BACKDROP : pixel >>> 8);

/** An indexed PNG's own palette, as the text of a .pal. */
export const paletteText = (image) =>
  image.palette.map((entry) => `${Buffer.from(entry.slice(0, 3)).toString("hex")}\n`).join("");

/** Plays a game whose `_draw()` is `draw`, for long enough to fill the pool. */
export function play(folder, draw = "") {
  const code = `gfx.bundle() gfx.backdrop(${BACKDROP}) function _draw() ${draw} end`;
  writeFileSync(join(folder, "main.lua"), code);
  const file = join(folder, ".picture");
  const { report } = scandeckJson("run", folder, "--frames", 10, "--png", file);
  const errors = report.errors.map((one) => `${one.file}: ${one.message}`);
  return { errors, log: report.log, screen: errors.length ? null : readPng(readFileSync(file)) };
}

/** That a part of the screen has the colours that `wanted` gives, from its own corner. */
export function assertShows({ errors, screen }, [left, top, width, height], wanted, what) {
  assert.deepEqual(errors, [], what);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [shown, right] = [pixelOf(screen, left + x, top + y) >>> 8, wanted(x, y)];
      if (shown === right) continue;
      assert.fail(`${what} at ${x}, ${y}: ${shown.toString(16)}, not ${right.toString(16)}`);
    }
  }
}

/** Runs `tiled` or `tmxrasterizer`. */
export function runTiled(program, ...args) {
  const home = folderWith();
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: home, XDG_RUNTIME_DIR: home };
  const { status, stderr, error } = spawnSync(program, args, { env, encoding: "utf8" });
  assert.equal(status, 0, error ?? stderr);
}

/** That a map is as Tiled draws that layer of `source`, in screenfuls along its diagonal. */
export function assertMatchesTiled(folder, map, source, layer) {
  const file = join(folder, ".tiled.png");
  runTiled("tmxrasterizer", "--ignore-visibility", "--show-layer", layer, source, file);
  const wanted = readPng(readFileSync(file));
  for (let left = 0; left < wanted.width; left += 640) {
    const top = left;
    assertShows(
      play(folder, `bg.show(bg.map("${map}"), ${left}, ${top})`),
      [0, 0, 640, 480],
      (x, y) => overBackdrop(pixelOf(wanted, (left + x) % wanted.width, (top + y) % wanted.height)),
      `${map} from ${left}, ${top}`,
    );
  }
}
