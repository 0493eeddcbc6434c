// What the workshop and a library say to each other about accounts. docs/accounts.md has the routes.

/**
 * Every request that relies on the session's cookie names the account that its page shows, and one
 * that signs in has it empty. No other site can set a header, and a tab that missed a change of
 * account cannot act in the new one.
 */
export const ACCOUNT_HEADER = "scandeck-account";

export const MIN_PASSWORD_CHARACTERS = 10;
export const MAX_PASSWORD_CHARACTERS = 256;

export type SignUpPolicy = "invite" | "open";

export interface Account {
  name: string;
  /** Whether the command can publish under this name. */
  hasToken: boolean;
}

export interface SessionReply {
  account: Account | null;
  signUp: SignUpPolicy;
}

/** The code cannot be shown again. */
export interface RecoveryReply extends SessionReply {
  recoveryCode: string;
}

/** The codes travel in a link's fragment, which no server or proxy logs. */
export function invitationPath(code: string): string {
  return `workshop/#invite=${code}`;
}

export function recoveryPath(name: string, code: string): string {
  return `workshop/#recover=${code}&name=${name}`;
}
