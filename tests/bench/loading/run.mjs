// How long the shipped WebAssembly takes to load games, to refuse huge claims, and to load files
// sixteen times as large.
//
//   node tests/bench/loading/run.mjs [FOLDER...]
//
// Times are CPU times. The exit status is 1 if a target is missed.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { BASE_FILES, hugeClaims, indexedPng, tiledMap } from "../../sim/assets/huge.mjs";
import { judge } from "../measure.mjs";

const createCore = createRequire(import.meta.url)("../../../build/wasm/web/core.cjs");
const core = await createCore({ wasmBinary: readFileSync("build/wasm/web/core.wasm") });

function load(files, rounds) {
  const entries = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes)]);
  let [leastMs, errors] = [Number.POSITIVE_INFINITY, []];
  for (let round = 0; round < rounds; round++) {
    const before = process.cpuUsage();
    const folder = new core.Folder();
    for (const [name, bytes] of entries) folder.add(name, bytes);
    errors = JSON.parse(core.describeGame(folder)).errors;
    const { user, system } = process.cpuUsage(before);
    leastMs = Math.min(leastMs, (user + system) / 1000);
    folder.delete();
  }
  return { ms: leastMs, errors };
}

function loadMs(files, rounds) {
  const { ms, errors } = load(files, rounds);
  if (errors.length > 0) throw new Error(JSON.stringify(errors[0]));
  return ms;
}

console.log("Loading a game (target: under 20 ms)");
const games = readdirSync("games", { recursive: true })
  .filter((file) => file.endsWith("/main.lua"))
  .map((file) => join("games", file, ".."));
for (const folder of process.argv.length > 2 ? process.argv.slice(2) : games) {
  const names = readdirSync(folder).filter((name) => core.loaderMayRead(name));
  const ms = loadMs(Object.fromEntries(names.map((n) => [n, readFileSync(join(folder, n))])), 20);
  judge(folder, `${ms.toFixed(2)} ms`, ms < 20, "20 ms");
}

console.log("\nRefusing a huge claim (target: under a second)");
for (const [name, files, refusal] of hugeClaims()) {
  const { ms, errors } = load({ ...BASE_FILES, ...files }, 2);
  judge(name, `${ms.toFixed(1)} ms`, ms < 1000 && refusal.test(errors[0].message), "1 s");
}

const times = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const noise = (at) => (Math.imul(at, at + 7919) >>> 13) & 15;
const frame = (i) => ({ frame: { x: i % 64, y: (i >> 6) % 64, w: 1, h: 1 } });
const map = (text) => ({ "game-m.map": text });
// Each gives files of a size in proportion to `n`, which reach a limit or come near one at 16.
const growing = {
  "PNG pixels": (n) => ({
    "game.atlas": "a a.png 0 0 1 1",
    "a.png": indexedPng(4096, 256 * n, noise),
  }),
  "atlas lines": (n) => ({
    "game.atlas": times(512 * n, (i) => `s${i} game-m-tiles.png ${i % 48} ${i % 47} 16 16\n`).join(
      "",
    ),
  }),
  "Aseprite frames": (n) => ({
    "game.atlas": "a a.json",
    "a.json": JSON.stringify({
      frames: Object.fromEntries(times(512 * n, (i) => [`a ${i}`, frame(i)])),
      meta: { image: "game-m-tiles.png" },
    }),
  }),
  "CSV cells": (n) => map(`${times(1024, noise)}\n`.repeat(64 * n)),
  "JSON cells": (n) =>
    map(
      tiledMap(
        1024,
        64 * n,
        times(6, () => ({ data: times(65536 * n, noise) })),
      ),
    ),
  layers: (n) =>
    map(
      tiledMap(
        1,
        1,
        times(10_000 * n, () => ({ data: [1] })),
      ),
    ),
  objects: (n) => {
    const objects = times(8000 * n, (i) => ({
      x: i,
      y: 0.5,
      properties: [{ name: "p", value: i }],
    }));
    return map(tiledMap(1, 1, [{ type: "objectgroup", objects }]));
  },
  "Lua files": (n) =>
    Object.fromEntries(times(31 * n, (i) => [`${i}.lua`, "x = 1\r\n".repeat(4000)])),
  "blank lines": (n) => ({ "game.atlas": "\n".repeat(1e6 * n) }),
};
console.log("\nSixteen times the size (target: under 32 times the time)");
for (const [name, files] of Object.entries(growing)) {
  const [large, small] = [16, 1].map((n) =>
    loadMs({ ...BASE_FILES, ...files(n) }, n === 1 ? 8 : 3),
  );
  const figure = `${small.toFixed(1)} ms to ${large.toFixed(1)} ms, x${(large / small).toFixed(1)}`;
  judge(name, figure, large / small < 32, "32x");
}
