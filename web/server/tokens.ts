// An author has one token. It is 256 random bits, so its plain hash gives nothing away.
import { randomBytes } from "node:crypto";
import { sha256 } from "../site/hash.ts";
import type { Database } from "./database.ts";

/** Any earlier token of this author stops working. */
export function issueToken(database: Database, author: string): string {
  const token = `scandeck_${randomBytes(32).toString("hex")}`;
  database.run("REPLACE INTO tokens VALUES (?, ?)", [author, sha256(token)]);
  return token;
}

/** Returns false if the author had none. */
export function revokeToken(database: Database, author: string): boolean {
  return database.run("DELETE FROM tokens WHERE author = ?", [author]).changes > 0;
}

export function authorOf(database: Database, token: string): string | undefined {
  return database.value("SELECT author FROM tokens WHERE hash = ?", [sha256(token)]);
}

export function hasToken(database: Database, author: string): boolean {
  return !!database.value("SELECT 1 FROM tokens WHERE author = ?", [author]);
}
