// A store thread's connection to the library, and the transaction around each of its writes.
import { workerData } from "node:worker_threads";
import { Failure } from "../host/failure.ts";
import type { Database } from "./database.ts";
import { openLibraryFile } from "./library-file.ts";

/** The transaction was rolled back. */
export interface NotStored {
  notStored: string;
}

let database: Database | undefined;

export function connection(): Database {
  database ??= openLibraryFile(workerData as string, { create: false });
  return database;
}

export function write<T>(change: (database: Database) => T): T | NotStored {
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

// Secure deletion zeroes a row, but not the copies that SQLite left in other pages as it moved it.
export function wipeDeletedRows(): void {
  const from = connection();
  try {
    from.attempt("rewrite it, so parts of erased files may stay in it", () => from.exec("VACUUM"));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`${error.file}: ${error.message}`);
  }
  from.emptyJournal();
}
