// The database work that waits for the disk, kept off the thread that serves.
import { workerData } from "node:worker_threads";
import { Failure } from "../host/failure.ts";
import { zipVersion } from "../site/archive.ts";
import type { VersionId } from "../site/layout.ts";
import type { GameId } from "../site/site.ts";
import type { Version } from "../site/version.ts";
import type { Database } from "./database.ts";
import { addVersion, removeVersions } from "./games.ts";
import { openLibraryFile } from "./library-file.ts";
import { librarySite } from "./library-site.ts";
import type { ScoreLimits } from "./score-room.ts";
import { addScore, type ProvenScore } from "./scores.ts";

/** The transaction was rolled back. */
export interface NotStored {
  notStored: string;
}

let database: Database | undefined;

function connection(): Database {
  database ??= openLibraryFile(workerData as string, { create: false });
  return database;
}

function write<T>(change: (database: Database) => T): T | NotStored {
  try {
    const to = connection();
    return to.attempt("store it", () => to.transaction(() => change(to)));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // A write that filled the disk leaves its pages in the journal, where they would hold the room.
    database?.emptyJournal();
    return { notStored: error.message };
  }
}

export const storeVersion = (version: Version) => write((to) => addVersion(to, version));

export const storeScore = ({ score, limits }: { score: ProvenScore; limits: ScoreLimits }) =>
  write((to) => addScore(to, score, limits));

export function unpublish(target: GameId & { version?: number }) {
  const result = write((from) => removeVersions(from, target));
  if (result && "erased" in result) wipeDeletedRows(connection());
  return result;
}

// Secure deletion zeroes a row, but not the copies that SQLite left in other pages as it moved it.
function wipeDeletedRows(from: Database): void {
  try {
    from.attempt("rewrite it, so parts of unpublished files may stay in it", () =>
      from.exec("VACUUM"),
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`${error.file}: ${error.message}`);
  }
  from.emptyJournal();
}

/** Returns undefined if the version has gone meanwhile. */
export function makeZip(id: VersionId): Uint8Array | undefined {
  const from = connection();
  const site = librarySite(from);
  const manifest = site.manifest(id);
  return manifest && zipVersion(site, manifest);
}
