// Writes a site as plain files. Writing over an earlier export replaces its files and no others.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import {
  CATALOG_PATH,
  type Catalog,
  filePath,
  gamePagePath,
  type Manifest,
  manifestPath,
  zipPath,
} from "../../site.ts";
import { CALL_AT_FAULT, Failure, onFile } from "../failure.ts";
import { zipVersion } from "./archive.ts";
import { exportedCatalog } from "./exported.ts";
import { gamePage } from "./game-page.ts";
import { html } from "./html.ts";
import { memorySite } from "./memory-site.ts";
import { isDotFile } from "./names.ts";
import { pageFiles, SIMULATOR_POLICY } from "./page-files.ts";
import { haveSameFiles } from "./site.ts";
import type { Version } from "./version.ts";

const SIMULATOR_PATH = "sim/index.html";

/** The manifests of the export in this folder. Fails if the folder holds anything else instead. */
export function earlierExport(out: string): Manifest[] {
  if (!existsSync(out)) return [];
  if (onFile(CALL_AT_FAULT, out, "export into it", () => readdirSync(out)).every(isDotFile)) {
    return [];
  }
  const read = (path: string) => JSON.parse(readFileSync(join(out, path), "utf8"));
  try {
    const catalog = exportedCatalog(out);
    if (catalog) return catalog.games.map((game) => read(manifestPath(game)));
  } catch {
    // Whatever this is, it is not ours to write over.
  }
  const advice = "name the site's folder first, and then the games'";
  throw new Failure(
    CALL_AT_FAULT,
    out,
    `this folder is neither empty nor an earlier export; ${advice}`,
  );
}

export function writeStaticSite(out: string, given: Version[], earlier: Manifest[]): void {
  const versions = given.map(({ manifest, files }) => ({
    manifest: { ...manifest, version: numberAfter(earlier, manifest) },
    files,
  }));
  const site = memorySite("static", versions);
  const contents = new Map<string, Uint8Array | string>(pageFiles());
  contents.set(SIMULATOR_PATH, withPolicy(contents.get(SIMULATOR_PATH) ?? ""));
  contents.set("index.html", frontDoor(site.catalog()));
  for (const { manifest, files } of versions) {
    for (const [hash, bytes] of files) contents.set(filePath(hash), bytes);
    const page = gamePage(site, manifest);
    contents.set(manifestPath(manifest), JSON.stringify(manifest));
    contents.set(zipPath(manifest), zipVersion(site, manifest));
    contents.set(gamePagePath(manifest), page).set(indexPath(manifest), page);
  }
  // Last, so that a site which is being served never lists a game that is not all there.
  contents.set(CATALOG_PATH, JSON.stringify(site.catalog()));

  for (const [path, content] of contents) {
    const file = join(out, path);
    onFile(CALL_AT_FAULT, file, "write it", () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    });
  }
  for (const path of earlier.flatMap(pathsOf)) {
    const isOurs = /^(files\/\w+|games(\/[\w-]+){3}\.\w+)$/.test(path);
    if (isOurs && !contents.has(path)) rmSync(join(out, path), { force: true });
  }
}

/** Caches may hold a manifest, so other files need another number. */
function numberAfter(earlier: Manifest[], manifest: Manifest): number {
  const last = earlier.find((other) => indexPath(other) === indexPath(manifest));
  if (!last) return 1;
  return haveSameFiles(last, manifest) ? last.version : last.version + 1;
}

function indexPath(manifest: Manifest): string {
  return `${posix.dirname(gamePagePath(manifest))}/index.html`;
}

function pathsOf(manifest: Manifest): string[] {
  const hashes = [...manifest.files.map(({ hash }) => hash), manifest.thumbnail ?? ""];
  const pages = [manifestPath, zipPath, gamePagePath, indexPath].map((path) => path(manifest));
  return [...pages, ...hashes.map(filePath)];
}

// A plain file server sends no policy of its own.
function withPolicy(page: Uint8Array | string): string {
  const policy = html`<meta http-equiv="Content-Security-Policy" content="${SIMULATOR_POLICY}">`;
  return Buffer.from(page)
    .toString()
    .replace(/<meta charset[^>]*>/, (charset) => charset + policy.markup);
}

// Hosts such as itch.io open the index.html at the top. A site of one game goes straight to it.
function frontDoor({ games: [first, ...others] }: Catalog): string {
  const query = first && others.length === 0 ? `?jeu=${first.author}/${first.project}` : "";
  const target = SIMULATOR_PATH + query;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=${target}">
<title>Scandeck</title>
<a href="${target}">Open the simulator</a>
</html>
`.markup;
}
