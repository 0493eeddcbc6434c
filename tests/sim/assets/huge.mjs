// Small files that claim, or inflate to, far more than a game may hold.
import { deflateSync } from "node:zlib";
import { encode } from "fast-png";

export function indexedPng(width, height, index = () => 1) {
  const data = Uint8Array.from({ length: width * height }, (_, at) => index(at));
  const palette = Array.from({ length: 16 }, (_, i) => [i, i, i]);
  return Buffer.from(encode({ width, height, data, channels: 1, depth: 8, palette }));
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  let crc = ~0;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return Buffer.concat([bigEndian(data.length), body, bigEndian(~crc)]);
}

const bigEndian = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer).swap32();

function claimingPng(side, compressed, ...more) {
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([bigEndian(side, side), Buffer.of(8, 3, 0, 0, 0)])),
    ...more,
    chunk("PLTE", Buffer.alloc(3)),
    chunk("IDAT", compressed),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export function tiledMap(width, height, layers) {
  const tilesets = [{ firstgid: 1, source: "tiles.tsx" }];
  const filled = layers.map((layer, i) => ({
    type: "tilelayer",
    name: `l${i}`,
    width,
    height,
    ...layer,
  }));
  return JSON.stringify({ width, height, tilewidth: 16, tileheight: 16, tilesets, layers: filled });
}

export const BASE_FILES = {
  "main.lua": "",
  "game.pal": Array.from({ length: 16 }, (_, i) => `${`0${i.toString(16)}`.repeat(3)}\n`).join(""),
  "game-m-tiles.png": indexedPng(64, 64),
};

/** Each is a name, the files, and what the refusal says. */
export function hugeClaims() {
  const bomb = deflateSync(Buffer.alloc(300 * 2 ** 20), { level: 1 });
  const zlib = (bytes) => ({ compression: "zlib", data: bytes.toString("base64") });
  const png = (bytes) => ({ "game.atlas": "a a.png 0 0 1 1", "a.png": bytes });
  const map = (text) => ({ "game-m.map": text });
  const profile = chunk("iCCP", Buffer.concat([Buffer.from("p\0\0"), bomb]));
  const fullLayer = zlib(deflateSync(Buffer.alloc(4 * 2 ** 20)));
  const inEmptyBlocks = (count, plain) => {
    const four = Buffer.from("0208208000", "hex");
    const stream = deflateSync(plain);
    const blocks = Buffer.alloc((count / 4) * four.length, four);
    return Buffer.concat([stream.subarray(0, 2), blocks, stream.subarray(2)]);
  };
  const slowPng = claimingPng(1, inEmptyBlocks(4e6, Buffer.alloc(2)));
  const slowLayers = Array(300).fill(zlib(inEmptyBlocks(10_000, Buffer.alloc(4))));
  const objects = Array(300_000).fill({ x: 0, y: 0 });
  const groups = `${'{"type":"group"},'.repeat(900_000)}{"type":"?"}`;
  const emptyGroups = tiledMap(1, 1, []).replace('"layers":[', `$&${groups}`);
  return [
    ["a PNG of 60,000 pixels a side", png(claimingPng(60_000, bomb)), /limit of 4096/],
    ["a PNG that inflates to 300 MiB", png(claimingPng(4096, bomb, profile)), /damaged/],
    ["a PNG of 4 million empty blocks", png(slowPng), /compressed blocks/],
    ["300 layers of 10,000 empty blocks", map(tiledMap(1, 1, slowLayers)), /compressed blocks/],
    ["a map of 2^62 cells", map(tiledMap(2 ** 31, 2 ** 31, [{ data: [] }])), /limit of 1048576/],
    ["a layer that inflates to 300 MiB", map(tiledMap(1024, 1024, [zlib(bomb)])), /damaged/],
    ["200 layers of 1 Mi cells", map(tiledMap(1024, 1024, Array(200).fill(fullLayer))), /32 Mi/],
    ["a map of 300,000 objects", map(tiledMap(1, 1, [{ type: "objectgroup", objects }])), /32 Mi/],
    ["a map of 900,000 empty groups", map(emptyGroups), /no type of layer/],
    ["an atlas of a million lines", { "game.atlas": "a a.png\n".repeat(1e6) }, /a\.png/],
    ["a CSV row of 8 Mi cells", map(",".repeat(8 * 2 ** 20)), /limit of 1048576/],
    ["JSON a million levels deep", map(`{"a":${"[".repeat(2 ** 20)}`), /limit of 64/],
  ];
}
