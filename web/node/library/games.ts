// The library's games and their versions.
import type { Catalog, CatalogEntry, Manifest, VersionId } from "../../site.ts";
import { BUNDLED_AUTHORS } from "../site/names.ts";
import { type GameId, type History, haveSameFiles, type Site } from "../site/site.ts";
import type { Version } from "../site/version.ts";
import { type Database, sql } from "./database.ts";
import { leaderboard } from "./scores.ts";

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
    `INSERT INTO games (author, project, version, title, thumbnail)
     VALUES (:author, :project, :version, :title, :thumbnail)
     ON CONFLICT DO UPDATE SET version = :version, title = :title, thumbnail = :thumbnail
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
  const update = sql(database, "UPDATE games SET taken_down = ? WHERE author = ? AND project = ?");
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

function readCatalog(database: Database): Catalog {
  const games = sql<CatalogEntry>(
    database,
    `SELECT author, project, version, title, thumbnail FROM games WHERE NOT taken_down
     ORDER BY author, project`,
  ).all();
  const isBundled = ({ author }: GameId) => Number(BUNDLED_AUTHORS.includes(author));
  return { server: "library", games: games.sort((a, b) => isBundled(b) - isBundled(a)) };
}

export function librarySite(database: Database): Site {
  let known: { revision: unknown; catalog: Catalog } | undefined;
  return {
    catalog() {
      const revision = sql<number>(database, "SELECT revision FROM catalog").pluck().get();
      if (!known || known.revision !== revision) {
        known = { revision, catalog: readCatalog(database) };
      }
      return known.catalog;
    },
    manifest: (id) => readManifest(database, id),
    file: (hash) =>
      sql<Uint8Array>(
        database,
        `SELECT bytes FROM files WHERE hash = :hash AND EXISTS (
           SELECT 1 FROM game_files JOIN games ON games.id = game_id
           WHERE game_files.hash = :hash AND NOT taken_down)`,
      )
        .pluck()
        .get({ hash }),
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
