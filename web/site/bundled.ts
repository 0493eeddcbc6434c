// The games that come with the package. The build has made their manifests and thumbnails, so
// nothing has to be played when a server starts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder } from "../host/dist.ts";
import type { Files } from "../host/files.ts";
import type { Manifest } from "./layout.ts";
import { isDotFile } from "./names.ts";
import type { Version } from "./version.ts";

export interface BundledGame {
  manifest: Manifest;
  /** In base 64. */
  thumbnail: string;
}

export const bundledFolder = join(distFolder, "games");
export const bundledIndex = join(distFolder, "lib/games.json");

/** A bundled game is one flat folder, and all of it is public. */
export function bundledFiles(author: string, project: string): Files {
  const folder = join(bundledFolder, author, project);
  const names = readdirSync(folder).filter((name) => !isDotFile(name));
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

export function bundledVersions(): Version[] {
  const games: BundledGame[] = JSON.parse(readFileSync(bundledIndex, "utf8"));
  return games.map(({ manifest, thumbnail }) => {
    const folder = join(bundledFolder, manifest.author, manifest.project);
    const files = new Map(
      manifest.files.map(({ name, hash }) => [hash, readFileSync(join(folder, name))]),
    );
    if (manifest.thumbnail) files.set(manifest.thumbnail, Buffer.from(thumbnail, "base64"));
    return { manifest, files };
  });
}
