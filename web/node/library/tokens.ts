// An author has one token. It is 256 random bits, so its plain hash gives nothing away.
import { randomBytes } from "node:crypto";
import { sha256 } from "../site/hash.ts";
import { type Database, sql } from "./database.ts";

/** Any earlier token of this author stops working. */
export function issueToken(database: Database, author: string): string {
  const token = `scandeck_${randomBytes(32).toString("hex")}`;
  sql(database, "REPLACE INTO tokens VALUES (?, ?)").run(author, sha256(token));
  return token;
}

/** False if the author had none. */
export function revokeToken(database: Database, author: string): boolean {
  return sql(database, "DELETE FROM tokens WHERE author = ?").run(author).changes > 0;
}

export function authorOf(database: Database, token: string): string | undefined {
  return sql<string>(database, "SELECT author FROM tokens WHERE hash = ?")
    .pluck()
    .get(sha256(token));
}
