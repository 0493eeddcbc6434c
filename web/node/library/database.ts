// All that a library knows is in one SQLite file, the games' files too, so one transaction makes a
// version or a score appear whole. A commit is on the disk before it is acknowledged.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { CALL_AT_FAULT, Failure, onFile } from "../failure.ts";

export type Database = Sqlite.Database;

const FILE_NAME = "library.sqlite";
const APPLICATION_ID = 0x5343444b; // "SCDK"
const KEPT_JOURNAL_BYTES = 4 * 2 ** 20;

// Step n takes schema version n to n + 1. A released step never changes: add one.
const SCHEMA_STEPS = [
  `
  CREATE TABLE tokens (author TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE) STRICT;

  CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    author TEXT NOT NULL,
    project TEXT NOT NULL,
    -- Of the latest version, for the catalog.
    version INTEGER NOT NULL,
    title TEXT NOT NULL,
    thumbnail TEXT,
    taken_down INTEGER NOT NULL DEFAULT 0,
    -- Each change takes the next number, so that a running server reads only what is new.
    revision INTEGER NOT NULL UNIQUE,
    UNIQUE (author, project)
  ) STRICT;

  CREATE TABLE versions (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    published TEXT NOT NULL,
    manifest TEXT NOT NULL,
    UNIQUE (game_id, version)
  ) STRICT;

  CREATE TABLE files (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
  CREATE TABLE game_files (
    hash TEXT NOT NULL REFERENCES files,
    game_id INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (hash, game_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    version_id INTEGER NOT NULL REFERENCES versions,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    frames INTEGER NOT NULL,
    submitted TEXT NOT NULL,
    taken_down INTEGER NOT NULL DEFAULT 0,
    trace_hash TEXT NOT NULL,
    play_hash TEXT NOT NULL,
    UNIQUE (version_id, trace_hash),
    UNIQUE (version_id, play_hash)
  ) STRICT;
  CREATE INDEX leaderboards ON scores (version_id, taken_down, score DESC, id);
  CREATE TABLE traces (score_id INTEGER PRIMARY KEY REFERENCES scores, bytes BLOB NOT NULL) STRICT;

  CREATE VIEW live_versions AS
    SELECT versions.id, author, project, versions.version, published, manifest
    FROM versions JOIN games ON games.id = game_id WHERE NOT taken_down;
  `,
];

export function openDatabase(folder: string, { create }: { create: boolean }): Database {
  const file = join(folder, FILE_NAME);
  if (!create && !existsSync(file)) {
    throw new Failure(CALL_AT_FAULT, folder, "there is no library here; name one with --data");
  }
  onFile(CALL_AT_FAULT, folder, "make the data folder", () =>
    mkdirSync(folder, { recursive: true, mode: 0o700 }),
  );
  return onDatabase(file, "open it", () => {
    const database = new Sqlite(file);
    const isCurrent = schemaVersion(database) === SCHEMA_STEPS.length;
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = FULL");
    database.pragma(`journal_size_limit = ${KEPT_JOURNAL_BYTES}`);
    if (!isCurrent) database.transaction(upgrade).immediate(database);
    return database;
  });
}

/** Refuses a file that is not ours to change. */
function schemaVersion(database: Database): number {
  const [owner, version, tables] = database
    .prepare(
      `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
       FROM pragma_application_id, pragma_user_version`,
    )
    .raw()
    .get() as [number, number, number];
  if (owner !== APPLICATION_ID && tables > 0) {
    throw new Failure(CALL_AT_FAULT, database.name, "this is not a Scandeck library");
  }
  if (version > SCHEMA_STEPS.length) {
    const known = `newer than the ${SCHEMA_STEPS.length} that this Scandeck reads`;
    const message = `the library has schema version ${version}, ${known}; upgrade Scandeck`;
    throw new Failure(CALL_AT_FAULT, database.name, message);
  }
  return version;
}

function upgrade(database: Database): void {
  // Asked again under the lock: another process may have been quicker.
  for (const step of SCHEMA_STEPS.slice(schemaVersion(database))) database.exec(step);
  database.pragma(`application_id = ${APPLICATION_ID}`);
  database.pragma(`user_version = ${SCHEMA_STEPS.length}`);
}

/** Runs `work`, and words SQLite's refusal as "cannot <doing>: <cause>". */
export function onDatabase<T>(file: string, doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    throw new Failure(CALL_AT_FAULT, file, `cannot ${doing}: ${error.message}`);
  }
}

/** For an operator's command, which may run beside the server. */
export function changeDatabase<T>(
  folder: string,
  options: { create: boolean },
  change: (database: Database) => T,
): T {
  const database = openDatabase(folder, options);
  try {
    return onDatabase(database.name, "write it", () => change(database));
  } finally {
    database.close();
  }
}

const statements = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** A statement, which is prepared once per connection. */
export function sql<Row = never>(database: Database, text: string) {
  const known = statements.get(database) ?? new Map<string, Sqlite.Statement>();
  const statement = known.get(text) ?? database.prepare(text);
  statements.set(database, known.set(text, statement));
  return statement as Sqlite.Statement<unknown[], Row>;
}
