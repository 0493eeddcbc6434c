// Small games and files for the browser tests.
import { crc32, deflateSync } from "node:zlib";

/** Its backdrop is its pads, so one pixel tells what the game saw. See padsSeen(). */
export const PADS = {
  name: "test/pads",
  files: {
    "main.lua": `local presses = 0
function _update()
  if pad.pressed() ~= 0 then presses = presses + 1 end
  gfx.backdrop(presses << 16 | pad.get(2) << 8 | pad.get(1))
end`,
  },
};

export const PAD = { LEFT: 1, RIGHT: 2, UP: 4, DOWN: 8, A: 16, B: 32, START: 64, SELECT: 128 };

/** Plays one frame of PADS. */
export async function padsSeen(sim) {
  await sim.frames(1);
  const { x, y, width, height } = await sim.find("screen");
  const middle = { x: x + (width >> 1), y: y + (height >> 1), width: 1, height: 1 };
  const [presses, two, one] = (await sim.pixels(middle)).rgba;
  return { one, two, presses };
}

/** `rows` are palette indices with a `palette` of 0xRRGGBB, and RGBA bytes without. */
export function png(rows, palette) {
  const chunk = (name, bytes) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), bytes, Buffer.alloc(4)]);
    whole.writeUInt32BE(bytes.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? 3 : 6, 0, 0, 0]);
  header.writeUInt32BE(rows[0].length / (palette ? 1 : 4));
  header.writeUInt32BE(rows.length, 4);
  const colours = palette?.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    ...(colours ? [chunk("PLTE", Buffer.from(colours))] : []),
    chunk("IDAT", deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row])))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Rows of `width` values, each from its x and y. */
export function grid(width, height, valueAt) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => valueAt(x, y)),
  );
}
