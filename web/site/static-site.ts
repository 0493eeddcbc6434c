// A site as plain files.
import { posix } from "node:path";
import { gzipSync } from "fflate";
import type { Files } from "../host/files.ts";
import { zipVersion } from "./archive.ts";
import { authorPage } from "./author-page.ts";
import { frontDoor } from "./front-door.ts";
import { gamePage } from "./game-page.ts";
import { html } from "./html.ts";
import {
  CATALOG_PATH,
  filePath,
  gamePagePath,
  type Manifest,
  manifestPath,
  packPath,
  zipPath,
} from "./layout.ts";
import { memorySite } from "./memory-site.ts";
import { packVersion } from "./pack.ts";
import { pageFiles, SIMULATOR_PATH, SIMULATOR_POLICY } from "./page-files.ts";
import { hashesOf, haveSameFiles } from "./site.ts";
import type { Version } from "./version.ts";

export const FRONT_DOOR_PATH = "index.html";
const GIT_ATTRIBUTES =
  "# Each file is checked against its size and hash, so line ends must stay.\n* -text\n";

/** The site's files by path, in the order to write them. `earlier` is what it replaces. */
export function staticSite(given: Version[], earlier: Manifest[]): Files {
  const versions = given.map(({ manifest, files }) => ({
    manifest: { ...manifest, version: numberAfter(earlier, manifest) },
    files,
  }));
  const site = memorySite("static", versions);
  const contents = pageFiles();
  const addText = (path: string, text: string) => contents.set(path, Buffer.from(text));
  addText(SIMULATOR_PATH, withPolicy(contents.get(SIMULATOR_PATH) ?? ""));
  addText(FRONT_DOOR_PATH, frontDoor(site.catalog()));
  // Twice, since the one at the top may be the author's.
  for (const folder of ["", filePath("")]) addText(`${folder}.gitattributes`, GIT_ATTRIBUTES);
  // GitHub Pages would otherwise rewrite any file that starts with "---".
  addText(".nojekyll", "");
  for (const { manifest, files } of versions) {
    for (const [hash, bytes] of files) contents.set(filePath(hash), bytes);
    contents.set(zipPath(manifest), zipVersion(site, manifest));
    contents.set(packPath(manifest), gzipSync(packVersion(site, manifest), { level: 9, mtime: 0 }));
    addText(manifestPath(manifest), JSON.stringify(manifest));
    const page = gamePage(site, manifest);
    for (const path of [gamePagePath(manifest), indexPath(manifest)]) addText(path, page);
  }
  for (const author of new Set(versions.map(({ manifest }) => manifest.author))) {
    addText(authorPath(author), authorPage(site.catalog(), author) ?? "");
  }
  // Last, so that a site which is being served never lists a game that is not all there.
  return addText(CATALOG_PATH, JSON.stringify(site.catalog()));
}

/** The files that a static site has for this version. */
export function pathsOf(manifest: Manifest): string[] {
  const pages = [manifestPath, packPath, zipPath, gamePagePath, indexPath].map((path) =>
    path(manifest),
  );
  return [...pages, authorPath(manifest.author), ...hashesOf(manifest).map(filePath)];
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

function authorPath(author: string): string {
  return `games/${encodeURIComponent(author)}/index.html`;
}

// A plain file server sends no policy of its own.
function withPolicy(page: Uint8Array | string): string {
  const policy = html`<meta http-equiv="Content-Security-Policy" content="${SIMULATOR_POLICY}">`;
  return Buffer.from(page)
    .toString()
    .replace(/<meta charset[^>]*>/, (charset) => charset + policy.markup);
}
