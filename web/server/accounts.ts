// Accounts. An account's name is an author's name. Each change needs a transaction around it.
import { BUNDLED_AUTHORS } from "../site/names.ts";
import { hashOfCode, newCode } from "./codes.ts";
import type { Database } from "./database.ts";
import { removeVersions } from "./games.ts";
import { isInvitation, spendInvitation } from "./invitations.ts";
import { endSessions, openSession } from "./sessions.ts";
import { authorOf, revokeToken } from "./tokens.ts";

export interface StoredAccount {
  id: number;
  /** None after an operator's reset. */
  passwordHash: string | null;
  recoveryHash: string;
}

/** What lets somebody sign up. `first` is the link that `serve` prints. */
export type Admission = "open" | "first" | { invitation: string } | { token: string };

export type SignUpProblem = "not-invited" | "wrong-token" | "has-account" | "name-taken";

export interface NewPassword {
  passwordHash: string;
  sessionSeconds: number;
}

export interface SignedIn {
  secret: string;
  recoveryCode?: string;
}

export function findAccount(database: Database, name: string): StoredAccount | undefined {
  return database.row(
    `SELECT id, password_hash AS passwordHash, recovery_hash AS recoveryHash
     FROM accounts WHERE name = ?`,
    [name],
  );
}

export function hasAccounts(database: Database): boolean {
  return !!database.value("SELECT 1 FROM accounts");
}

export function signUpProblem(
  database: Database,
  name: string,
  admission: Admission,
): SignUpProblem | undefined {
  if (typeof admission === "object" && "token" in admission) {
    if (authorOf(database, admission.token) !== name) return "wrong-token";
    return findAccount(database, name) ? "has-account" : undefined;
  }
  const isAdmitted =
    admission === "open" ||
    (admission === "first" ? !hasAccounts(database) : isInvitation(database, admission.invitation));
  if (!isAdmitted) return "not-invited";
  // A game's row outlives its versions and its account, so old links never lead to a newcomer.
  const isTaken = database.value(
    `SELECT 1 FROM accounts WHERE name = :name UNION ALL SELECT 1 FROM tokens WHERE author = :name
     UNION ALL SELECT 1 FROM games WHERE author = :name`,
    { name },
  );
  return isTaken || BUNDLED_AUTHORS.includes(name) ? "name-taken" : undefined;
}

export function createAccount(
  database: Database,
  { name, admission, ...password }: NewPassword & { name: string; admission: Admission },
): SignedIn | { problem: SignUpProblem } {
  const problem = signUpProblem(database, name, admission);
  if (problem) return { problem };
  if (typeof admission === "object" && "invitation" in admission) {
    spendInvitation(database, admission.invitation);
  }
  const id = database.value(
    "INSERT INTO accounts (name, recovery_hash, created) VALUES (?, '', ?) RETURNING id",
    [name, new Date().toISOString()],
  ) as number;
  return { ...setPassword(database, id, password), recoveryCode: newRecoveryCode(database, id) };
}

/** Ends all of the account's sessions, and opens a new one. */
export function setPassword(database: Database, id: number, password: NewPassword): SignedIn {
  database.run("UPDATE accounts SET password_hash = ? WHERE id = ?", [password.passwordHash, id]);
  endSessions(database, id);
  return { secret: openSession(database, id, password.sessionSeconds) };
}

/** The earlier one stops working. */
export function newRecoveryCode(database: Database, id: number): string {
  const code = newCode();
  database.run("UPDATE accounts SET recovery_hash = ? WHERE id = ?", [hashOfCode(code), id]);
  return code;
}

/** Locks everybody out, and returns the recovery code that is the one way back in. */
export function resetAccount(database: Database, name: string): string | undefined {
  const id = findAccount(database, name)?.id;
  if (id === undefined) return undefined;
  database.run("UPDATE accounts SET password_hash = NULL WHERE id = ?", [id]);
  endSessions(database, id);
  revokeToken(database, name);
  return newRecoveryCode(database, id);
}

/** With its sessions, drafts, token and published games. */
export function removeAccount(database: Database, author: string): void {
  const games = database.rows<{ project: string }>("SELECT project FROM games WHERE author = ?", [
    author,
  ]);
  for (const { project } of games) removeVersions(database, { author, project });
  revokeToken(database, author);
  database.run("DELETE FROM accounts WHERE name = ?", [author]);
}
