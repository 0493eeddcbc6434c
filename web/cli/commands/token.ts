import { CALL_AT_FAULT, Failure } from "../../host/failure.ts";
import { findAccount } from "../../server/accounts.ts";
import { changeLibraryFile } from "../../server/library-file.ts";
import { issueToken, revokeToken } from "../../server/tokens.ts";
import { BUNDLED_AUTHORS } from "../../site/names.ts";
import { dataFolder } from "../data-folder.ts";
import { checkedName } from "../game-name.ts";

export function token(author: string, options: { data?: string; revoke?: boolean }): void {
  if (BUNDLED_AUTHORS.includes(checkedName(author))) {
    throw new Failure(CALL_AT_FAULT, author, "this name is kept for the games that Scandeck ships");
  }
  const folder = dataFolder(options);
  const { result, hasAccount } = changeLibraryFile(folder, { create: !options.revoke }, (to) => ({
    result: options.revoke ? revokeToken(to, author) : issueToken(to, author),
    hasAccount: findAccount(to, author) !== undefined,
  }));
  if (options.revoke) {
    if (!result) throw new Failure(CALL_AT_FAULT, author, `this author has no token in ${folder}`);
    const rest = hasAccount ? " with a token; `scandeck reset` locks their account too" : "";
    console.log(`${author} can no longer publish${rest}`);
    return;
  }
  // The token stands alone on standard output, for scripts.
  console.log(result);
  console.error(
    `This token lets ${author} publish to the library in ${folder}.\n` +
      "It replaces any earlier one, and cannot be shown again.\n" +
      (hasAccount
        ? "An account has this name: give the token only to its owner."
        : "It also claims this name for an account in the workshop."),
  );
}
