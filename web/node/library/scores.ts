// The leaderboards. A score is a 64-bit integer in SQLite and decimal text everywhere else.
import type { ScoreEntry, Submission, VersionId } from "../../site.ts";
import { type Database, sql } from "./database.ts";

export interface ProvenScore extends VersionId {
  name: string;
  score: string;
  frames: number;
  trace: Uint8Array;
  traceHash: string;
  /** The same for traces that differ only in waiting before the play, or in what follows it. */
  playHash: string;
}

const ROWS_PER_PAGE = 100;
const ENTRY = "scores.id, name, CAST(score AS TEXT) AS score, frames, submitted";
const VERSION_ID = `(SELECT id FROM live_versions
  WHERE author = :author AND project = :project AND version = :version)`;

export function leaderboard(database: Database, id: VersionId, skipped = 0): ScoreEntry[] {
  return sql<ScoreEntry>(
    database,
    `SELECT ${ENTRY} FROM scores WHERE version_id = ${VERSION_ID} AND taken_down = 0
     ORDER BY scores.score DESC, id LIMIT ${ROWS_PER_PAGE} OFFSET :skipped`,
  ).all({ ...id, skipped });
}

export function scoreEntry(database: Database, id: number): (ScoreEntry & VersionId) | undefined {
  return sql<ScoreEntry & VersionId>(
    database,
    `SELECT ${ENTRY}, author, project, version
     FROM scores JOIN live_versions ON live_versions.id = version_id
     WHERE scores.id = ? AND taken_down = 0`,
  ).get(id);
}

export function traceOf(database: Database, { id }: ScoreEntry): Uint8Array {
  const query = sql<Uint8Array>(database, "SELECT bytes FROM traces WHERE score_id = ?");
  return query.pluck().get(id) as Uint8Array;
}

/** The entry that this trace or play has made. One that was taken down cannot be sent again. */
export function findSubmission(
  database: Database,
  id: VersionId,
  column: "trace_hash" | "play_hash",
  hash: string,
): Submission | "taken-down" | undefined {
  const found = sql<ScoreEntry & { rank: number; taken_down: number }>(
    database,
    `SELECT ${ENTRY}, taken_down, (
       SELECT count(*) FROM scores AS other
       WHERE other.version_id = scores.version_id AND other.taken_down = 0
         AND other.score >= scores.score AND (other.score > scores.score OR other.id <= scores.id)
     ) AS rank
     FROM scores WHERE version_id = ${VERSION_ID} AND ${column} = :hash`,
  ).get({ ...id, hash });
  if (!found) return undefined;
  const { taken_down, ...entry } = found;
  return taken_down ? "taken-down" : { ...entry, duplicate: true };
}

export function addScore(database: Database, proven: ProvenScore): Submission | "taken-down" {
  return database.transaction(insertScore).immediate(database, proven);
}

function insertScore(database: Database, proven: ProvenScore): Submission | "taken-down" {
  // No row comes of a play that is there already, or of a game taken down during the replay.
  const { changes, lastInsertRowid } = sql(
    database,
    `INSERT INTO scores (version_id, name, score, frames, submitted, trace_hash, play_hash)
     SELECT ${VERSION_ID} AS version_id, :name, :score, :frames, :submitted, :traceHash, :playHash
     WHERE version_id NOT NULL ON CONFLICT DO NOTHING`,
  ).run({ ...proven, score: BigInt(proven.score), submitted: new Date().toISOString() });
  if (changes > 0) {
    sql(database, "INSERT INTO traces VALUES (?, ?)").run(lastInsertRowid, proven.trace);
  }
  const entry = findSubmission(database, proven, "play_hash", proven.playHash) ?? "taken-down";
  return entry === "taken-down" ? entry : { ...entry, duplicate: changes === 0 };
}

/** False if there is no such score. */
export function setScoreTakenDown(database: Database, id: number, down: boolean): boolean {
  const update = sql(database, "UPDATE scores SET taken_down = ? WHERE id = ?");
  return update.run(Number(down), id).changes > 0;
}
