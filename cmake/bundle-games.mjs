// Puts the bundled games in dist/, with the index of their manifests and thumbnails.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";

const indexer = "dist/lib/index-bundled.js";
const index = "dist/lib/games.json";

export async function bundleGames() {
  for (const author of ["gallery", "tutorial"]) {
    cpSync(`games/${author}`, `dist/games/${author}`, { recursive: true });
  }
  // The thumbnails come from playing the games, which is worth doing only after a change.
  const games = readdirSync("dist/games", { recursive: true }).map((path) => `dist/games/${path}`);
  const hash = createHash("sha256");
  for (const path of [indexer, "dist/lib/core.wasm", ...games.sort()]) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  const kept = `build/games/${hash.digest("hex")}.json`;
  if (!existsSync(kept)) {
    await createRequire(import.meta.url)(`../${indexer}`).indexBundledGames();
    rmSync("build/games", { recursive: true, force: true });
    cpSync(index, kept);
  }
  cpSync(kept, index);
  rmSync(indexer);
}
