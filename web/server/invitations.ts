import { hashOfCode, newCode } from "./codes.ts";
import type { Database } from "./database.ts";

const DAY_MS = 86_400_000;

/** Returns its code. */
export function invite(database: Database, { uses, days }: { uses: number; days: number }): string {
  const code = newCode();
  database.run("DELETE FROM invitations WHERE uses_left = 0 OR expires_ms <= ?", [Date.now()]);
  database.run("INSERT INTO invitations VALUES (?, ?, ?)", [
    hashOfCode(code),
    uses,
    Date.now() + days * DAY_MS,
  ]);
  return code;
}

/** Returns how many were still good. */
export function revokeInvitations(database: Database): number {
  const stillGood = "uses_left > 0 AND expires_ms > ?";
  return database.run(`DELETE FROM invitations WHERE ${stillGood}`, [Date.now()]).changes;
}

export function isInvitation(database: Database, code: string): boolean {
  return !!database.value(
    "SELECT 1 FROM invitations WHERE hash = ? AND uses_left > 0 AND expires_ms > ?",
    [hashOfCode(code), Date.now()],
  );
}

export function spendInvitation(database: Database, code: string): void {
  database.run("UPDATE invitations SET uses_left = uses_left - 1 WHERE hash = ?", [
    hashOfCode(code),
  ]);
}
