import { CALL_AT_FAULT, Failure } from "../../host/failure.ts";
import { resetAccount } from "../../server/accounts.ts";
import { changeLibraryFile } from "../../server/library-file.ts";
import { recoveryPath } from "../../site/account-api.ts";
import { Client } from "../client.ts";
import { dataFolder } from "../data-folder.ts";

export function reset(name: string, options: { data?: string; server: string }): void {
  const folder = dataFolder(options);
  const { root } = new Client(options.server);
  const code = changeLibraryFile(folder, { create: false }, (database) =>
    database.transaction(() => resetAccount(database, name)),
  );
  if (!code) throw new Failure(CALL_AT_FAULT, name, `there is no such account in ${folder}`);
  console.log(root + recoveryPath(name, code));
  console.error(
    `${name}'s password, sessions, recovery code and token no longer work.\n` +
      "This link sets a new password, once. The projects and games are untouched.",
  );
}
