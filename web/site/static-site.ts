// A site as plain files.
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
  WORKSHOP_PATH,
  zipPath,
} from "./layout.ts";
import { memorySite } from "./memory-site.ts";
import { packVersion } from "./pack.ts";
import { SIMULATOR_PATH, SIMULATOR_POLICY } from "./page-files.ts";
import { hashesOf, haveSameFiles } from "./site.ts";
import type { Version } from "./version.ts";
import { WORKSHOP_POLICY } from "./workshop-files.ts";

export const FRONT_DOOR_PATH = "index.html";
const GIT_ATTRIBUTES =
  "# Each file is checked against its size and hash, so line ends must stay.\n* -text\n";

/**
 * The site's files by path, in the order to write them. `pages` are the simulator's files, and the
 * workshop's if it is wanted. `earlier` is what the site replaces.
 */
export function staticSite(pages: Files, given: Version[], earlier: Manifest[]): Files {
  const versions = given.map(({ manifest, files }) => ({
    manifest: { ...manifest, version: numberAfter(earlier, manifest) },
    files,
  }));
  const site = memorySite("static", versions, pages.has(WORKSHOP_PATH));
  const contents = new Map(pages);
  const addText = (path: string, text: string) =>
    contents.set(path, new TextEncoder().encode(text));
  for (const [path, page] of pages) {
    const policy = path === SIMULATOR_PATH ? SIMULATOR_POLICY : WORKSHOP_POLICY;
    if (path.endsWith(".html")) addText(path, withPolicy(page, policy));
  }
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
  return gamePagePath(manifest).replace(/[^/]+$/, "index.html");
}

function authorPath(author: string): string {
  return `games/${encodeURIComponent(author)}/index.html`;
}

// A plain file server sends no policy of its own. A page from another export has one already.
function withPolicy(page: Uint8Array, policy: string): string {
  const { markup } = html`<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const place = /(<meta charset[^>]*>)(<meta http-equiv="Content-Security-Policy"[^>]*>)?/;
  return new TextDecoder().decode(page).replace(place, (_, charset) => charset + markup);
}
