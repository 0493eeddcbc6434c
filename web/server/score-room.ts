// Bounds what scores take on the disk, since anyone can send one.
import { sha256 } from "../site/hash.ts";
import type { Database } from "./database.ts";
import type { Limits } from "./limits.ts";
import { ENTRY_BYTES } from "./schema.ts";

export type ScoreLimit = `score-bytes-per-${"address" | "board" | "author"}`;
export type ScoreLimits = Pick<Limits, ScoreLimit>;

export interface Full {
  full: ScoreLimit;
}

// With 24 bits, 256 IPv4 addresses have each digest, so the library does not record who played.
const DIGEST_DIGITS = 6;

/** Counts an entry toward each limit, or else returns the first that it would pass. */
export function takeRoom(
  database: Database,
  entry: { address: string; boardId: number; author: string; trace: Uint8Array },
  limits: ScoreLimits,
): Full | undefined {
  const bytes = ENTRY_BYTES + entry.trace.length;
  const digest = sha256(entry.address).slice(0, DIGEST_DIGITS);
  const totals: [ScoreLimit, string, string | number][] = [
    ["score-bytes-per-address", "senders WHERE address_digest = ?", digest],
    ["score-bytes-per-board", "boards WHERE id = ?", entry.boardId],
    [
      "score-bytes-per-author",
      "boards JOIN games ON games.id = game_id WHERE author = ?",
      entry.author,
    ],
  ];
  for (const [limit, rows, key] of totals) {
    const usedBytes = database.value(`SELECT total(score_bytes) FROM ${rows}`, [key]) as number;
    if (usedBytes + bytes > limits[limit]) return { full: limit };
  }
  database.run(
    `INSERT INTO senders VALUES (:digest, :bytes)
     ON CONFLICT DO UPDATE SET score_bytes = score_bytes + :bytes`,
    { digest, bytes },
  );
  database.run("UPDATE boards SET score_bytes = score_bytes + ? WHERE id = ?", [
    bytes,
    entry.boardId,
  ]);
  return undefined;
}
