import { CALL_AT_FAULT, Failure } from "../../host/failure.ts";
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
  if (options.revoke) {
    if (
      !changeLibraryFile(folder, { create: false }, (database) => revokeToken(database, author))
    ) {
      throw new Failure(CALL_AT_FAULT, author, `this author has no token in ${folder}`);
    }
    console.log(`${author} can no longer publish`);
    return;
  }
  // The token stands alone on standard output, for scripts.
  console.log(
    changeLibraryFile(folder, { create: true }, (database) => issueToken(database, author)),
  );
  console.error(
    `This token lets ${author} publish to the library in ${folder}.\n` +
      "It replaces any earlier one, and cannot be shown again.",
  );
}
