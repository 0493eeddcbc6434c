// A session's secret is 256 random bits. Only its hash is stored, so a backup signs nobody in.
import { randomBytes } from "node:crypto";
import { sha256 } from "../site/hash.ts";
import type { Database } from "./database.ts";

const MAX_SESSIONS_PER_ACCOUNT = 50;

export interface Session {
  hash: string;
  accountId: number;
  name: string;
  expiresMs: number;
}

/** Returns its secret. */
export function openSession(database: Database, accountId: number, seconds: number): string {
  const secret = randomBytes(32).toString("hex");
  database.run("INSERT INTO sessions VALUES (?, ?, ?)", [
    sha256(secret),
    accountId,
    Date.now() + 1000 * seconds,
  ]);
  database.run(
    `DELETE FROM sessions WHERE hash IN (
       SELECT hash FROM sessions WHERE account_id = ? ORDER BY expires_ms DESC LIMIT -1 OFFSET ?)`,
    [accountId, MAX_SESSIONS_PER_ACCOUNT],
  );
  return secret;
}

export function findSession(database: Database, secret: string): Session | undefined {
  return database.row(
    `SELECT hash, account_id AS accountId, name, expires_ms AS expiresMs
     FROM sessions JOIN accounts ON id = account_id WHERE hash = ? AND expires_ms > ?`,
    [sha256(secret), Date.now()],
  );
}

export function isOpen(database: Database, { hash }: Session): boolean {
  return !!database.value("SELECT 1 FROM sessions WHERE hash = ?", [hash]);
}

export function renewSession(database: Database, { hash }: Session, seconds: number): void {
  database.run("UPDATE sessions SET expires_ms = ? WHERE hash = ?", [
    Date.now() + 1000 * seconds,
    hash,
  ]);
}

export function endSession(database: Database, { hash }: Session): void {
  database.run("DELETE FROM sessions WHERE hash = ?", [hash]);
}

export function endSessions(database: Database, accountId: number): void {
  database.run("DELETE FROM sessions WHERE account_id = ?", [accountId]);
}
