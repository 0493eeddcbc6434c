// The layout of a site, which the page reads and `serve`, `dev` and `export` produce:
//
//   sim/                                the simulator
//   catalog.json                        each game's latest version
//   games/<author>/<project>/<n>.json   the manifest of version n, which never changes
//   files/<hash>                        a file, by the SHA-256 of its bytes
//
// Every path is relative, so a site works under any URL prefix.

export interface VersionId {
  author: string;
  project: string;
  /** From 1. */
  version: number;
}

export interface CatalogEntry extends VersionId {
  title: string;
  /** The hash of a 160 x 120 PNG; none if the game does not start. */
  thumbnail: string | null;
}

export interface Catalog {
  /** What stands behind the site: only a library takes scores, and only `dev` reports saves. */
  server: "library" | "dev" | "static";
  games: CatalogEntry[];
}

export interface ManifestFile {
  /** With slashes if it lies in a subfolder. */
  name: string;
  size: number;
  hash: string;
  /** Whether the loader needs it. The page fetches any other only when it is clicked. */
  read: boolean;
}

export interface Manifest extends CatalogEntry {
  description: string;
  controls: string;
  /** The game's hash, as its traces carry it. */
  hash: string;
  files: ManifestFile[];
}

export const CATALOG_PATH = "catalog.json";

export function manifestPath({ author, project, version }: VersionId): string {
  return `games/${encodeURIComponent(author)}/${encodeURIComponent(project)}/${version}.json`;
}

export function filePath(hash: string): string {
  return `files/${hash}`;
}
