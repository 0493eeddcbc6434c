import { counted } from "../../host/wording.ts";
import { invite as addInvitation, revokeInvitations } from "../../server/invitations.ts";
import { changeLibraryFile } from "../../server/library-file.ts";
import { invitationPath } from "../../site/account-api.ts";
import { Client } from "../client.ts";
import { dataFolder } from "../data-folder.ts";

export interface InviteOptions {
  data?: string;
  server: string;
  uses: number;
  days: number;
  revoke?: boolean;
}

export function invite(options: InviteOptions): void {
  const folder = dataFolder(options);
  if (options.revoke) {
    const count = changeLibraryFile(folder, { create: false }, revokeInvitations);
    console.log(`withdrew ${counted(count, "invitation")}`);
    return;
  }
  const { root } = new Client(options.server);
  const code = changeLibraryFile(folder, { create: false }, (to) => addInvitation(to, options));
  // The link stands alone on standard output, for scripts.
  console.log(root + invitationPath(code));
  console.error(
    `This link makes ${counted(options.uses, "account")} in the library in ${folder}, ` +
      `within ${counted(options.days, "day")}.\nIf the site has another address, give it with --server.`,
  );
}
