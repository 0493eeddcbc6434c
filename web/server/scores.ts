// The leaderboards. A score is a 64-bit integer in SQLite and decimal text everywhere else.
import type { ScoreEntry, Submission, VersionId } from "../site/layout.ts";
import type { Database } from "./database.ts";
import { type Full, type ScoreLimits, takeRoom } from "./score-room.ts";

export interface ProvenScore extends VersionId {
  name: string;
  score: string;
  /** Both are of the play as far as its score. */
  frames: number;
  trace: Uint8Array;
  /** Of the trace as it was sent, so that sending it again needs no replay. */
  traceHash: string;
  /** The same for traces that differ only in waiting before the play, or in what follows it. */
  playHash: string;
  address: string;
}

const ROWS_PER_PAGE = 100;
const ENTRY = "scores.id, name, CAST(score AS TEXT) AS score, frames, submitted";
const VERSION =
  "live_versions WHERE author = :author AND project = :project AND version = :version";
const BOARD_ID = `(SELECT board_id FROM ${VERSION})`;

export function leaderboard(database: Database, id: VersionId, skipped = 0): ScoreEntry[] {
  return database.rows(
    `SELECT ${ENTRY} FROM scores WHERE board_id = ${BOARD_ID} AND taken_down = 0
     ORDER BY scores.score DESC, id LIMIT ${ROWS_PER_PAGE} OFFSET :skipped`,
    { ...id, skipped },
  );
}

/** With the version that it was played on or, if that is unpublished, the latest on its board. */
export function scoreEntry(database: Database, id: number): (ScoreEntry & VersionId) | undefined {
  return database.row(
    `SELECT ${ENTRY}, author, project, version FROM scores JOIN live_versions USING (board_id)
     WHERE scores.id = ? AND taken_down = 0
     ORDER BY live_versions.id = version_id DESC, version DESC LIMIT 1`,
    [id],
  );
}

export function rankOf(database: Database, { id, score }: ScoreEntry): number {
  return database.value(
    `SELECT count(*) FROM scores WHERE board_id = (SELECT board_id FROM scores WHERE id = :id)
       AND taken_down = 0 AND score >= :score AND (score > :score OR id <= :id)`,
    { id, score: BigInt(score) },
  ) as number;
}

export function traceOf(database: Database, { id }: ScoreEntry): Uint8Array {
  return database.value("SELECT bytes FROM traces WHERE score_id = ?", [id]) as Uint8Array;
}

/** The entry that this trace or play has made. One that was taken down cannot be sent again. */
export function findSubmission(
  database: Database,
  id: VersionId,
  column: "trace_hash" | "play_hash",
  hash: string,
): Submission | "taken-down" | undefined {
  // The plus keeps SQLite from reading the whole board through the index that gives this order.
  const found = database.row<ScoreEntry & { taken_down: number }>(
    `SELECT ${ENTRY}, taken_down FROM scores
     WHERE board_id = ${BOARD_ID} AND ${column} = :hash ORDER BY +taken_down DESC, id LIMIT 1`,
    { ...id, hash },
  );
  if (!found) return undefined;
  const { taken_down, ...entry } = found;
  if (taken_down) return "taken-down";
  return { ...entry, rank: rankOf(database, entry), duplicate: true };
}

/** Needs a transaction around it. */
export function addScore(
  database: Database,
  proven: ProvenScore,
  limits: ScoreLimits,
): Submission | Full | "taken-down" {
  const known = findSubmission(database, proven, "play_hash", proven.playHash);
  if (known) return known;
  const place = database.row<{ versionId: number; boardId: number }>(
    `SELECT id AS versionId, board_id AS boardId FROM ${VERSION}`,
    proven,
  );
  // The version went during the replay.
  if (!place) return "taken-down";
  const full = takeRoom(database, { ...proven, ...place }, limits);
  if (full) return full;

  const { lastInsertRowid } = database.run(
    `INSERT INTO scores (version_id, board_id, name, score, frames, submitted, trace_hash, play_hash)
     VALUES (:versionId, :boardId, :name, :score, :frames, :submitted, :traceHash, :playHash)`,
    { ...proven, ...place, score: BigInt(proven.score), submitted: new Date().toISOString() },
  );
  database.run("INSERT INTO traces VALUES (?, ?)", [lastInsertRowid, proven.trace]);
  const added = findSubmission(database, proven, "play_hash", proven.playHash) as Submission;
  return { ...added, duplicate: false };
}

/** Returns false if there is no such score. */
export function setScoreTakenDown(database: Database, id: number, down: boolean): boolean {
  const update = "UPDATE scores SET taken_down = ? WHERE id = ?";
  return database.run(update, [Number(down), id]).changes > 0;
}
