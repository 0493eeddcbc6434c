import { CALL_AT_FAULT, Failure } from "../failure.ts";
import { dataFolder } from "../library/data-folder.ts";
import { changeDatabase } from "../library/database.ts";
import { issueToken, revokeToken } from "../library/tokens.ts";
import { checkedName } from "../site/game-name.ts";
import { BUNDLED_AUTHORS } from "../site/names.ts";

export function token(author: string, options: { data?: string; revoke?: boolean }): void {
  if (BUNDLED_AUTHORS.includes(checkedName(author))) {
    throw new Failure(CALL_AT_FAULT, author, "this name is kept for the games that Scandeck ships");
  }
  const folder = dataFolder(options);
  if (options.revoke) {
    if (!changeDatabase(folder, { create: false }, (database) => revokeToken(database, author))) {
      throw new Failure(CALL_AT_FAULT, author, `this author has no token in ${folder}`);
    }
    console.log(`${author} can no longer publish`);
    return;
  }
  // The token stands alone on standard output, for scripts.
  console.log(changeDatabase(folder, { create: true }, (database) => issueToken(database, author)));
  console.error(
    `This token lets ${author} publish to the library in ${folder}.\n` +
      "It replaces any earlier one, and cannot be shown again.",
  );
}
