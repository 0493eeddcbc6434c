// The part of a site that is the same whatever its games.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { distFolder } from "../host/dist.ts";
import type { Files } from "../host/files.ts";

export const SIMULATOR_PATH = "sim/index.html";
export const LICENCES_PATH = "licences.txt";

/** It has no frame-ancestors, because any site may embed a game. */
export const SIMULATOR_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** By their paths in the site. */
export function pageFiles(): Files {
  const paths = readdirSync(join(distFolder, "sim")).map((name) => `sim/${name}`);
  return new Map(
    [...paths, LICENCES_PATH].map((path) => [path, readFileSync(join(distFolder, path))]),
  );
}

/** The same file as the build has compressed it. */
export function brotliOf(path: string): Uint8Array {
  return readFileSync(join(distFolder, "lib/brotli", `${basename(path)}.br`));
}
