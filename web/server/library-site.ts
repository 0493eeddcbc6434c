// What visitors can read of a library.

import type { Manifest, VersionId } from "../site/layout.ts";
import type { Site } from "../site/site.ts";
import { followCatalog } from "./catalog.ts";
import type { Database } from "./database.ts";
import { leaderboard } from "./scores.ts";

const LARGE_FILE_BYTES = 2 ** 20;

export function readManifest(database: Database, id: VersionId): Manifest | undefined {
  const json = database.value<string>(
    "SELECT manifest FROM live_versions WHERE author = ? AND project = ? AND version = ?",
    [id.author, id.project, id.version],
  );
  return json === undefined ? undefined : JSON.parse(json);
}

// However many slow clients download a large file, they share one copy of it.
function fileReader(database: Database): Site["file"] {
  const inUse = new Map<string, WeakRef<Uint8Array>>();
  return (hash) => {
    const isLive = database.value(
      "SELECT 1 FROM game_files JOIN games ON id = game_id WHERE hash = ? AND NOT taken_down",
      [hash],
    );
    if (!isLive) return undefined;
    const bytes =
      inUse.get(hash)?.deref() ??
      database.value<Uint8Array>("SELECT bytes FROM files WHERE hash = ?", [hash]);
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
      versions: database.rows(
        `SELECT version, published FROM live_versions WHERE author = ? AND project = ?
         ORDER BY version DESC`,
        [id.author, id.project],
      ),
      scores: leaderboard(database, id),
    }),
  };
}
