// Changes to an account's drafts. Each needs a transaction around it.
import {
  type Draft,
  isSameCheckpoint,
  type NamedCheckpoint,
  publishLabel,
  type Save,
} from "../site/draft-api.ts";
import type { Version } from "../site/version.ts";
import { type Blobs, type Content, entryAt, type FileEntry } from "../workshop/store/content.ts";
import { CHECKPOINT_INTERVAL_MS, surplusCheckpoints } from "../workshop/store/thinning.ts";
import type { Database } from "./database.ts";
import { collect, dropCheckpoint, emptyOldBins, keepCheckpoint, makeRoom } from "./draft-room.ts";
import type { Upload } from "./draft-upload.ts";
import { type DraftKey, listCheckpoints, readDraft, rowOf, usedBytes } from "./drafts.ts";
import type { Published } from "./games.ts";

const MAX_SENDERS = 32;

export type Saved = { revision: number } | "stale" | "files-missing" | "over-quota";

/** A draft that is not here is made whatever the base, as after a restored backup. */
export function saveDraft(
  database: Database,
  key: DraftKey,
  { listing: save, blobs }: Upload<Save>,
  quotaBytes: number,
): Saved {
  emptyOldBins(database);
  const oldRow = rowOf(database, key);
  const before = oldRow === undefined ? undefined : readDraft(database, oldRow);
  if (before && before.revision !== save.base) return "stale";
  if (!areAtHand(database, oldRow, save.content, blobs)) return "files-missing";

  const revision = Math.max(Date.now(), (before?.revision ?? 0) + 1);
  // An account that is past a lowered quota can still shrink, and use its bin.
  const mostBytes = Math.max(quotaBytes, usedBytes(database, key.accountId));
  const row = database.undoUnless(
    () => {
      const row = putHead(database, key, save, revision);
      putFiles(database, row, blobs);
      if (before) keepIfDue(database, row, before, save.content, revision);
      collect(database, row);
      return row;
    },
    (spared) => makeRoom(database, { accountId: key.accountId, spared, mostBytes }),
  );
  return row === undefined ? "over-quota" : { revision };
}

/** Keeps what was published, with the draft's private files, in its history. */
export function recordPublish(
  database: Database,
  key: DraftKey,
  { manifest, files }: Version,
  { version, created }: Published,
  quotaBytes: number,
): void {
  const row = rowOf(database, key);
  if (row === undefined) return;
  database.run("UPDATE drafts SET published_as = ? WHERE id = ?", [manifest.project, row]);
  if (!created) return;
  const head = readDraft(database, row).content;
  const published = manifest.files.map(({ name, hash, size }) => [name, { hash, size }]);
  const content = { ...head, files: { ...head.files, ...Object.fromEntries(published) } };
  const checkpoint = { content, timeMs: Date.now(), label: publishLabel(version) };
  database.undoUnless(
    () => keepWithFiles(database, row, checkpoint, files),
    () => makeRoom(database, { accountId: key.accountId, spared: row, mostBytes: quotaBytes }),
  );
}

/** Nothing gives way to it, since the browser offers its checkpoints again and again. */
export function addCheckpoint(
  database: Database,
  key: DraftKey,
  { listing: checkpoint, blobs }: Upload<NamedCheckpoint>,
  quotaBytes: number,
): { added: boolean } | "no-draft" | "files-missing" | "over-quota" {
  const row = rowOf(database, key);
  if (row === undefined) return "no-draft";
  if (listCheckpoints(database, row).some((kept) => isSameCheckpoint(kept, checkpoint))) {
    return { added: false };
  }
  if (!areAtHand(database, row, checkpoint.content, blobs)) return "files-missing";
  const fits = () => usedBytes(database, key.accountId) <= quotaBytes;
  return (
    database.undoUnless(() => keepWithFiles(database, row, checkpoint, blobs), fits) ?? "over-quota"
  );
}

function keepWithFiles(database: Database, row: number, checkpoint: NamedCheckpoint, blobs: Blobs) {
  putFiles(database, row, blobs);
  keepCheckpoint(database, row, checkpoint);
  collect(database, row);
  return { added: true };
}

function areAtHand(database: Database, row: number | undefined, content: Content, blobs: Blobs) {
  const stored = database.rows<FileEntry>(
    "SELECT hash, length(bytes) AS size FROM draft_files WHERE draft_id = ?",
    [row ?? null],
  );
  const sizes = new Map(stored.map(({ hash, size }) => [hash, size]));
  return Object.values(content.files).every(
    ({ hash, size }) => (blobs.get(hash)?.length ?? sizes.get(hash)) === size,
  );
}

function putHead(database: Database, key: DraftKey, save: Save, revision: number): number {
  const row = database.value(
    `INSERT INTO drafts (account_id, key, revision, deleted_ms, cloned_from, content)
     VALUES (:accountId, :id, :revision, :deletedMs, :clonedFrom, :content)
     ON CONFLICT (account_id, key) DO UPDATE
       SET revision = :revision, deleted_ms = :deletedMs, content = :content
     RETURNING id`,
    {
      ...key,
      revision,
      deletedMs: save.deleted ? revision : null,
      clonedFrom: JSON.stringify(save.clonedFrom),
      content: JSON.stringify(save.content),
    },
  ) as number;
  database.run("REPLACE INTO draft_senders VALUES (?, ?, ?, ?)", [
    row,
    save.sender,
    save.id,
    revision,
  ]);
  database.run(
    `DELETE FROM draft_senders WHERE draft_id = :row AND revision <= (
       SELECT revision FROM draft_senders WHERE draft_id = :row
       ORDER BY revision DESC LIMIT 1 OFFSET ${MAX_SENDERS})`,
    { row },
  );
  return row;
}

function putFiles(database: Database, row: number, blobs: Blobs): void {
  for (const [hash, bytes] of blobs) {
    database.run("INSERT INTO draft_files VALUES (?, ?, ?) ON CONFLICT DO NOTHING", [
      row,
      hash,
      bytes,
    ]);
  }
}

/** Keeps the last revision of each interval, and one that is about to lose a file. */
function keepIfDue(database: Database, row: number, before: Draft, next: Content, nowMs: number) {
  const { content, revision: timeMs } = before;
  const [then, now] = [timeMs, nowMs].map((ms) => Math.floor(ms / CHECKPOINT_INTERVAL_MS));
  if (then === now && Object.keys(content.files).every((path) => entryAt(next, path))) return;
  keepCheckpoint(database, row, { content, timeMs, label: null });
  const checkpoints = listCheckpoints(database, row).map((one) => ({ ...one, content }));
  for (const { id } of surplusCheckpoints(checkpoints, nowMs)) dropCheckpoint(database, id);
}
