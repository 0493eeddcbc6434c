// The layout of a site, which the page reads and `serve`, `dev` and `export` produce:
//
//   sim/                                the simulator
//   workshop/                           where games are made, on a library and in some exports
//   catalog.json                        each game's latest version
//   games/<author>/<project>/<n>.json   the manifest of version n, which never changes
//   games/<author>/<project>/<n>.pack   all that version n needs to start
//   files/<hash>                        a file, by the SHA-256 of its bytes
//
// Every path is relative, so a site works under any URL prefix.

import type { Origin } from "./origin.ts";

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
  /** ISO 8601. Only a library's catalog has it, and not for the games that Scandeck ships. */
  published?: string;
}

export interface Catalog {
  /** What stands behind the site: only a library takes scores, and only `dev` reports saves. */
  server: "library" | "dev" | "static";
  /** Whether an export has the workshop. A library always does. */
  workshop?: boolean;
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
  /** What its author says that it was cloned from. */
  origin?: Origin;
}

/** What `dev` sends as a server-sent event, on connecting and after each save. */
export interface Save {
  manifest: Manifest;
  /** Why the folder could not be read. */
  failure?: string;
  replayInputs: boolean;
}

export const SAVES_PATH = "saves";
export const CATALOG_PATH = "catalog.json";

export function manifestPath({ author, project, version }: VersionId): string {
  return `games/${encodeURIComponent(author)}/${encodeURIComponent(project)}/${version}.json`;
}

/**
 * A pack is the manifest on one line, and then the bytes of each file that is `read`, in the
 * manifest's order. In an export the whole is gzipped.
 */
export function packPath(id: VersionId): string {
  return manifestPath(id).replace(/json$/, "pack");
}

export function filePath(hash: string): string {
  return `files/${hash}`;
}

// Each version also has a page, with the game's versions and the clone command, and a zip.
export function gamePagePath(id: VersionId): string {
  return manifestPath(id).replace(/json$/, "html");
}

export function zipPath(id: VersionId): string {
  return manifestPath(id).replace(/json$/, "zip");
}

export const WORKSHOP_PATH = "workshop/index.html";

/** Where a visitor gets a project of their own from this version, if the site has a workshop. */
export function clonePath({ server, workshop, games }: Catalog, id: VersionId): string | undefined {
  if (server !== "library" && !workshop) return undefined;
  // Some static hosts give no index for a folder.
  const page = server === "static" ? WORKSHOP_PATH : "workshop/";
  const name = [id.author, id.project].map(encodeURIComponent).join("/");
  const isLatest = games.some(
    (game) =>
      game.version === id.version && game.project === id.project && game.author === id.author,
  );
  return `${page}?clone=${name}${isLatest ? "" : `&v=${id.version}`}`;
}

// Only a library has what follows.

export interface ScoreEntry {
  id: number;
  name: string;
  /** In decimal, because a JSON number cannot hold every 64-bit integer. */
  score: string;
  frames: number;
  /** ISO 8601. */
  submitted: string;
}

export interface Leaderboard {
  /** Best first; on a tie, the earlier. */
  scores: ScoreEntry[];
}

export interface Submission extends ScoreEntry {
  rank: number;
  /** The play was in the table already, and this is its entry. */
  duplicate: boolean;
}

/** The body of every refusal. */
export interface ApiError {
  /** One word for programs. */
  error: string;
  message: string;
}

export const MAX_PLAYER_NAME_CHARACTERS = 24;

/** GET gives a `Leaderboard`. POST takes a trace, with `?name=`, and gives a `Submission`. */
export function scoresPath(id: VersionId): string {
  return `api/${manifestPath(id).replace(/\.json$/, "/scores")}`;
}

/** Gives a `ScoreEntry` with its `VersionId`. */
export function scorePath(scoreId: number | string): string {
  return `api/scores/${encodeURIComponent(scoreId)}`;
}

export function tracePath(scoreId: number | string): string {
  return `${scorePath(scoreId)}/trace`;
}
