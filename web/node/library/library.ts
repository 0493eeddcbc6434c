// A running library. The thread that serves only reads; all slow work is in other threads, one set
// for each kind, so that no kind waits for another.
import { availableParallelism } from "node:os";
import { bundledVersions } from "../site/bundled.ts";
import { Refusal } from "../site/refusal.ts";
import type { Site } from "../site/site.ts";
import { type Database, onDatabase, openDatabase } from "./database.ts";
import type * as GameWorker from "./game-worker.ts";
import { addVersion, librarySite } from "./games.ts";
import type { Limits } from "./limits.ts";
import type * as StoreWorker from "./store-worker.ts";
import { Threads } from "./threads.ts";

const MAX_REPLAY_THREADS = 4;

export class Library {
  readonly database: Database;
  readonly site: Site;
  readonly replays: Threads<typeof GameWorker>;
  readonly uploads: Threads<typeof GameWorker>;
  readonly writer: Threads<typeof StoreWorker>;
  readonly zipper: Threads<typeof StoreWorker>;

  constructor(
    folder: string,
    readonly limits: Limits,
  ) {
    const database = openDatabase(folder, { create: true });
    onDatabase(database.name, "add the gallery", () =>
      database
        .transaction(() => bundledVersions().map((version) => addVersion(database, version)))
        .immediate(),
    );
    this.database = database;
    this.site = librarySite(database);
    this.replays = new Threads("game-worker.js", {
      // One core is left for serving.
      maxThreads: Math.max(1, Math.min(availableParallelism() - 1, MAX_REPLAY_THREADS)),
      concurrentTasksPerWorker: limits["replays-at-once"],
    });
    this.uploads = new Threads("game-worker.js", { maxThreads: limits["publishes-at-once"] });
    this.writer = new Threads("store-worker.js", { workerData: folder });
    this.zipper = new Threads("store-worker.js", { workerData: folder });
  }

  async close(): Promise<void> {
    await Promise.all([this.replays.stop(), this.uploads.stop()]);
    await Promise.all([this.writer.finish(), this.zipper.finish()]);
    this.database.close();
  }
}

/** The result of a write, unless it was refused. */
export function stored<T extends object>(result: T | StoreWorker.NotStored | "taken-down"): T {
  if (result === "taken-down") {
    throw new Refusal(403, { error: result, message: "the server's operator has taken this down" });
  }
  if (!("notStored" in result)) return result;
  console.error(`library.sqlite: ${result.notStored}`);
  throw new Refusal(507, { error: "not-stored", message: `the server ${result.notStored}` });
}
