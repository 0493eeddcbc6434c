// Changes to the library's games. Each needs a transaction around it.

import type { Manifest, VersionId } from "../site/layout.ts";
import { type GameId, hashesOf, haveSameFiles } from "../site/site.ts";
import type { Version } from "../site/version.ts";
import type { Database } from "./database.ts";
import { readManifest } from "./library-site.ts";

const NEXT_REVISION = "(SELECT coalesce(max(revision), 0) + 1 FROM games)";

export interface Published {
  version: number;
  /** False if the latest version has these very files. */
  created: boolean;
}

export interface Unpublished {
  versions: number[];
  /** The names of their files that are gone from the library. */
  erased: string[];
  /** The names of those that other versions have too. */
  kept: string[];
}

function findGame(database: Database, { author, project }: GameId) {
  return database.row<{ id: number; version: number; taken_down: number }>(
    "SELECT id, version, taken_down FROM games WHERE author = ? AND project = ?",
    [author, project],
  );
}

/** Makes it its game's entry in the catalog, and returns the game's id. */
function listAsLatest(
  database: Database,
  entry: Pick<Manifest, "author" | "project" | "version" | "title" | "thumbnail">,
): number {
  return database.value(
    `INSERT INTO games (author, project, version, title, thumbnail, revision)
     VALUES (:author, :project, :version, :title, :thumbnail, ${NEXT_REVISION})
     ON CONFLICT (author, project) DO UPDATE
       SET version = :version, title = :title, thumbnail = :thumbnail, revision = excluded.revision
     RETURNING id`,
    entry,
  ) as number;
}

function dateLatest(database: Database, gameId: number): void {
  database.run(
    `UPDATE games SET latest_published = (
       SELECT published FROM versions WHERE game_id = games.id AND version = games.version)
     WHERE id = ?`,
    [gameId],
  );
}

/** Those that anyone can play, with their latest versions. */
export function gamesOf(database: Database, author: string): VersionId[] {
  return database.rows(
    "SELECT author, project, version FROM games WHERE author = ? AND version > 0 AND NOT taken_down",
    [author],
  );
}

/** What an author's versions take: each game's files, and the manifests. */
export function publishedBytes(database: Database, author: string): number {
  return database.value(
    `SELECT
       (SELECT total(length(bytes)) FROM games JOIN game_files ON game_id = games.id
        JOIN files USING (hash) WHERE author = :author) +
       (SELECT total(length(manifest)) FROM games JOIN versions ON game_id = games.id
        WHERE author = :author)`,
    { author },
  ) as number;
}

/** Numbers the version. A game that was taken down takes no more. */
export function addVersion(
  database: Database,
  { manifest, files }: Version,
): Published | "taken-down" {
  const game = findGame(database, manifest);
  if (game?.taken_down) return "taken-down";
  const latest = game && readManifest(database, { ...manifest, version: game.version });
  if (latest && haveSameFiles(latest, manifest)) return { version: latest.version, created: false };

  const lastNumber = database.value<number | null>(
    "SELECT max(version) FROM versions WHERE game_id = ?",
    [game?.id ?? null],
  );
  // An author who clones their own game carries on with it, and so with its origin.
  const { origin } = manifest;
  const isSelf = origin?.author === manifest.author && origin.project === manifest.project;
  const numbered = {
    ...manifest,
    version: (lastNumber ?? 0) + 1,
    origin: isSelf ? latest?.origin : origin,
  };
  const gameId = listAsLatest(database, numbered);
  const board = [gameId, manifest.hash];
  database.run("INSERT INTO boards (game_id, hash) VALUES (?, ?) ON CONFLICT DO NOTHING", board);
  database.run(
    `INSERT INTO versions (game_id, board_id, version, published, manifest)
     SELECT game_id, id, ?, ?, ? FROM boards WHERE game_id = ? AND hash = ?`,
    [numbered.version, new Date().toISOString(), JSON.stringify(numbered), ...board],
  );
  dateLatest(database, gameId);
  for (const [hash, bytes] of files) {
    database.run("INSERT INTO files VALUES (?, ?) ON CONFLICT DO NOTHING", [hash, bytes]);
    database.run("INSERT INTO game_files VALUES (?, ?) ON CONFLICT DO NOTHING", [hash, gameId]);
  }
  return { version: numbered.version, created: true };
}

/** Erases one version, or with no number all of them. Returns undefined if there is none. */
export function removeVersions(
  database: Database,
  { author, project, version }: GameId & { version?: number },
): Unpublished | undefined {
  const gameId = findGame(database, { author, project })?.id ?? null;
  const manifests = database
    .rows<{ manifest: string }>(
      "SELECT manifest FROM versions WHERE game_id = ? AND NOT unpublished ORDER BY version",
      [gameId],
    )
    .map((row): Manifest => JSON.parse(row.manifest));
  const goes = (manifest: Manifest) => version === undefined || manifest.version === version;
  const [removed, left] = [manifests.filter(goes), manifests.filter((one) => !goes(one))];
  if (removed.length === 0) return undefined;

  for (const manifest of removed) {
    database.run(
      "UPDATE versions SET manifest = '', unpublished = 1 WHERE game_id = ? AND version = ?",
      [gameId, manifest.version],
    );
  }
  const latest = left.at(-1) ?? { author, project, version: 0, title: "", thumbnail: null };
  dateLatest(database, listAsLatest(database, latest));

  const stillUsed = new Set(left.flatMap(hashesOf));
  const erased = new Set<string>();
  for (const hash of new Set(removed.flatMap(hashesOf))) {
    if (stillUsed.has(hash)) continue;
    database.run("DELETE FROM game_files WHERE hash = ? AND game_id = ?", [hash, gameId]);
    if (database.value("SELECT 1 FROM game_files WHERE hash = ?", [hash])) continue;
    database.run("DELETE FROM files WHERE hash = ?", [hash]);
    erased.add(hash);
  }
  const files = removed.flatMap((manifest) => manifest.files);
  const namesOf = (isErased: boolean) => [
    ...new Set(files.filter(({ hash }) => erased.has(hash) === isErased).map(({ name }) => name)),
  ];
  return {
    versions: removed.map((manifest) => manifest.version),
    erased: namesOf(true),
    kept: namesOf(false),
  };
}

/** Returns false if there is no such game. */
export function setGameTakenDown(database: Database, game: GameId, down: boolean): boolean {
  const { changes } = database.run(
    `UPDATE games SET taken_down = ?, revision = ${NEXT_REVISION} WHERE author = ? AND project = ?`,
    [Number(down), game.author, game.project],
  );
  return changes > 0;
}
