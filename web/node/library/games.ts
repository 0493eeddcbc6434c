// The library's games and their versions.
import type { Manifest, VersionId } from "../../site.ts";
import { type GameId, type History, haveSameFiles, type Site } from "../site/site.ts";
import type { Version } from "../site/version.ts";
import { followCatalog } from "./catalog.ts";
import { type Database, sql } from "./database.ts";
import { leaderboard } from "./scores.ts";

const LARGE_FILE_BYTES = 2 ** 20;
const NEXT_REVISION = "(SELECT coalesce(max(revision), 0) + 1 FROM games)";

export interface Published {
  version: number;
  /** False if the latest version has these very files. */
  created: boolean;
}

/** Gives the version its number. A game that was taken down takes no more. */
export function addVersion(database: Database, added: Version): Published | "taken-down" {
  return database.transaction(insertVersion).immediate(database, added);
}

function insertVersion(database: Database, { manifest, files }: Version): Published | "taken-down" {
  const { author, project } = manifest;
  const game = sql<{ version: number; taken_down: number }>(
    database,
    "SELECT version, taken_down FROM games WHERE author = ? AND project = ?",
  ).get(author, project);
  if (game?.taken_down) return "taken-down";
  const latest = game && readManifest(database, { author, project, version: game.version });
  if (latest && haveSameFiles(latest, manifest)) return { version: latest.version, created: false };

  const numbered = { ...manifest, version: (game?.version ?? 0) + 1 };
  const gameId = sql<number>(
    database,
    `INSERT INTO games (author, project, version, title, thumbnail, revision)
     VALUES (:author, :project, :version, :title, :thumbnail, ${NEXT_REVISION})
     ON CONFLICT (author, project) DO UPDATE
       SET version = :version, title = :title, thumbnail = :thumbnail, revision = excluded.revision
     RETURNING id`,
  )
    .pluck()
    .get(numbered);
  sql(
    database,
    "INSERT INTO versions (game_id, version, published, manifest) VALUES (?, ?, ?, ?)",
  ).run(gameId, numbered.version, new Date().toISOString(), JSON.stringify(numbered));
  for (const [hash, bytes] of files) {
    sql(database, "INSERT INTO files VALUES (?, ?) ON CONFLICT DO NOTHING").run(hash, bytes);
    sql(database, "INSERT INTO game_files VALUES (?, ?) ON CONFLICT DO NOTHING").run(hash, gameId);
  }
  return { version: numbered.version, created: true };
}

/** False if there is no such game. */
export function setGameTakenDown(database: Database, game: GameId, down: boolean): boolean {
  const update = sql(
    database,
    `UPDATE games SET taken_down = ?, revision = ${NEXT_REVISION} WHERE author = ? AND project = ?`,
  );
  return update.run(Number(down), game.author, game.project).changes > 0;
}

function readManifest(database: Database, id: VersionId): Manifest | undefined {
  const json = sql<string>(
    database,
    "SELECT manifest FROM live_versions WHERE author = ? AND project = ? AND version = ?",
  )
    .pluck()
    .get(id.author, id.project, id.version);
  return json === undefined ? undefined : JSON.parse(json);
}

// However many slow clients download a large file, they share one copy of it.
function fileReader(database: Database): Site["file"] {
  const inUse = new Map<string, WeakRef<Uint8Array>>();
  return (hash) => {
    const isLive = sql(
      database,
      "SELECT 1 FROM game_files JOIN games ON id = game_id WHERE hash = ? AND NOT taken_down",
    ).get(hash);
    if (!isLive) return undefined;
    const bytes =
      inUse.get(hash)?.deref() ??
      sql<Uint8Array>(database, "SELECT bytes FROM files WHERE hash = ?").pluck().get(hash);
    if (bytes && bytes.length > LARGE_FILE_BYTES) inUse.set(hash, new WeakRef(bytes));
    return bytes;
  };
}

export function librarySite(database: Database): Site {
  return {
    catalog: followCatalog(database),
    manifest: (id) => readManifest(database, id),
    file: fileReader(database),
    history: (id) => ({
      versions: sql<History["versions"][number]>(
        database,
        `SELECT version, published FROM live_versions WHERE author = ? AND project = ?
         ORDER BY version DESC`,
      ).all(id.author, id.project),
      scores: leaderboard(database, id),
    }),
  };
}
