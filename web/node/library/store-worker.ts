// The database work that waits for the disk, kept off the thread that serves.
import { workerData } from "node:worker_threads";
import type { Manifest } from "../../site.ts";
import { Failure } from "../failure.ts";
import { zipVersion } from "../site/archive.ts";
import type { Version } from "../site/version.ts";
import { type Database, onDatabase, openDatabase } from "./database.ts";
import { addVersion, librarySite } from "./games.ts";
import { addScore, type ProvenScore } from "./scores.ts";

/** The transaction was rolled back. */
export interface NotStored {
  notStored: string;
}

let database: Database | undefined;

function connection(): Database {
  database ??= openDatabase(workerData as string, { create: false });
  return database;
}

function write<T>(change: (database: Database) => T): T | NotStored {
  try {
    return onDatabase("", "store it", () => change(connection()));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    releaseJournal();
    return { notStored: error.message };
  }
}

// A write that filled the disk leaves its pages in the journal, where they would hold the room.
function releaseJournal(): void {
  try {
    database?.pragma("wal_checkpoint(TRUNCATE)");
  } catch {
    // There is no room for that either. The journal is whole, and a later checkpoint will do.
  }
}

export const storeVersion = (version: Version) => write((to) => addVersion(to, version));
export const storeScore = (score: ProvenScore) => write((to) => addScore(to, score));
export const makeZip = (manifest: Manifest) => zipVersion(librarySite(connection()), manifest);
