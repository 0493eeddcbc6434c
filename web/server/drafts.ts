// Reads an account's drafts. A draft has its files to itself, apart from the published ones, so a
// hash leads to a file only through its account and its draft.
import type { Draft, DraftCheckpoint, DraftEntry } from "../site/draft-api.ts";
import type { Content } from "../workshop/store/content.ts";
import type { Database } from "./database.ts";

/** Each account has its own ids. */
export interface DraftKey {
  accountId: number;
  id: string;
}

const ENTRY = "key AS id, revision, deleted_ms IS NOT NULL AS deleted, published_as AS publishedAs";
const withFlag = (row: DraftEntry): DraftEntry => ({ ...row, deleted: !!row.deleted });

export function listDrafts(database: Database, accountId: number): DraftEntry[] {
  return database
    .rows<DraftEntry>(`SELECT ${ENTRY} FROM drafts WHERE account_id = ? ORDER BY revision DESC`, [
      accountId,
    ])
    .map(withFlag);
}

export function usedBytes(database: Database, accountId: number): number {
  return database.value("SELECT total(bytes) FROM drafts WHERE account_id = ?", [
    accountId,
  ]) as number;
}

/** The number by which the other tables, and the functions below, know the draft. */
export function rowOf(database: Database, { accountId, id }: DraftKey): number | undefined {
  return database.value("SELECT id FROM drafts WHERE account_id = ? AND key = ?", [accountId, id]);
}

export function readDraft(database: Database, row: number): Draft {
  // One statement, so that the saves are those of this very revision.
  const { clonedFrom, content, saves, ...entry } = database.row(
    `SELECT ${ENTRY}, cloned_from AS clonedFrom, content,
       (SELECT json_group_array(json_object('id', save, 'revision', revision))
        FROM draft_senders WHERE draft_id = drafts.id) AS saves
     FROM drafts WHERE drafts.id = ?`,
    [row],
  ) as DraftEntry & Record<"clonedFrom" | "content" | "saves", string>;
  return {
    ...withFlag(entry),
    clonedFrom: JSON.parse(clonedFrom),
    content: JSON.parse(content),
    saves: (JSON.parse(saves) as Draft["saves"]).sort((a, b) => b.revision - a.revision),
  };
}

export function draftFile(database: Database, row: number, hash: string): Uint8Array | undefined {
  return database.value("SELECT bytes FROM draft_files WHERE draft_id = ? AND hash = ?", [
    row,
    hash,
  ]);
}

/** Oldest first. */
export function listCheckpoints(database: Database, row: number): DraftCheckpoint[] {
  return database.rows(
    "SELECT id, time_ms AS timeMs, label FROM checkpoints WHERE draft_id = ? ORDER BY time_ms, id",
    [row],
  );
}

export function readCheckpoint(database: Database, row: number, id: number): Content | undefined {
  const json = database.value<string>(
    "SELECT content FROM checkpoints WHERE draft_id = ? AND id = ?",
    [row, id],
  );
  return json === undefined ? undefined : JSON.parse(json);
}
