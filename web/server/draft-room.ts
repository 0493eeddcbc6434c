// What drafts take on the disk: their history, the files that nothing needs, and the quota.
import { type Content, hashesIn } from "../workshop/store/content.ts";
import type { Database } from "./database.ts";
import { usedBytes } from "./drafts.ts";

/** What a draft, a file and a checkpoint count beside their own bytes. */
const DRAFT_BYTES = 8192;
const ROW_BYTES = 256;
const BIN_DAYS = 30;

export function keepCheckpoint(
  database: Database,
  row: number,
  { content, timeMs, label }: { content: Content; timeMs: number; label: string | null },
): void {
  const json = JSON.stringify(content);
  const hashes = [...hashesIn(content)];
  const id = database.value(
    `INSERT INTO checkpoints (draft_id, time_ms, label, bytes, content) VALUES (?, ?, ?, ?, ?)
     RETURNING id`,
    [row, timeMs, label, Buffer.byteLength(json) + ROW_BYTES * (1 + hashes.length), json],
  ) as number;
  database.run("INSERT INTO checkpoint_files SELECT ?, value, ? FROM json_each(?)", [
    row,
    id,
    JSON.stringify(hashes),
  ]);
}

export function dropCheckpoint(database: Database, id: number): void {
  database.run("DELETE FROM checkpoints WHERE id = ?", [id]);
}

/** Deletes the files that neither the draft nor a checkpoint holds, and counts what is left. */
export function collect(database: Database, row: number): void {
  database.run(
    `DELETE FROM draft_files WHERE draft_id = :row
       AND hash NOT IN (
         SELECT value ->> 'hash' FROM json_each((SELECT content FROM drafts WHERE id = :row), '$.files'))
       AND NOT EXISTS (
         SELECT 1 FROM checkpoint_files WHERE draft_id = :row AND hash = draft_files.hash)`,
    { row },
  );
  database.run(
    `UPDATE drafts SET bytes = ${DRAFT_BYTES} + length(CAST(content AS BLOB))
       + (SELECT coalesce(sum(${ROW_BYTES} + length(bytes)), 0) FROM draft_files WHERE draft_id = :row)
       + (SELECT coalesce(sum(bytes), 0) FROM checkpoints WHERE draft_id = :row)
     WHERE id = :row`,
    { row },
  );
}

export function emptyOldBins(database: Database): void {
  database.run("DELETE FROM drafts WHERE deleted_ms < ?", [Date.now() - BIN_DAYS * 86_400_000]);
}

/**
 * Today's work comes before the past. Until the account fits, this gives up its bin but for the
 * draft `spared`, then its automatic checkpoints, then the named ones, each oldest first.
 */
export function makeRoom(
  database: Database,
  { accountId, spared, mostBytes }: { accountId: number; spared: number; mostBytes: number },
): boolean {
  const fits = () => usedBytes(database, accountId) <= mostBytes;
  if (fits()) return true;
  for (const { id } of database.rows<{ id: number }>(
    `SELECT id FROM drafts WHERE account_id = ? AND deleted_ms IS NOT NULL AND id != ?
     ORDER BY deleted_ms`,
    [accountId, spared],
  )) {
    database.run("DELETE FROM drafts WHERE id = ?", [id]);
    if (fits()) return true;
  }
  for (const { id, row } of database.rows<{ id: number; row: number }>(
    `SELECT checkpoints.id, draft_id AS row FROM checkpoints JOIN drafts ON drafts.id = draft_id
     WHERE account_id = ? ORDER BY label IS NOT NULL, time_ms`,
    [accountId],
  )) {
    dropCheckpoint(database, id);
    collect(database, row);
    if (fits()) return true;
  }
  return false;
}
