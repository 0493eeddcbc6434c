import { gamePagePath } from "../../site.ts";
import { CALL_AT_FAULT, Failure } from "../failure.ts";
import { Client, printRemote } from "../library/client.ts";
import type { PublishReply } from "../library/publish-routes.ts";
import { zip } from "../site/archive.ts";
import { checkedName, parseGameName, projectOfFolder } from "../site/game-name.ts";
import { readSources } from "../site/sources.ts";
import { printable, printDiagnostic, showProgress } from "../terminal.ts";
import { counted } from "../wording.ts";

export interface PublishOptions {
  server: string;
  token?: string;
  as?: string;
}

export async function publish(directory: string, options: PublishOptions): Promise<void> {
  const token = options.token?.trim();
  if (!token || !/^\w+$/.test(token)) {
    const message = "give your token here or in SCANDECK_TOKEN; `scandeck token` issues one";
    throw new Failure(CALL_AT_FAULT, "--token", message);
  }
  const client = new Client(options.server, token);
  const name = options.as ?? projectOfFolder(directory);
  const files = readSources(directory);
  if (/^http:\/\/(?!(localhost|127\.[\d.]+|\[::1\])[:/])/.test(client.root)) {
    const message = "the token crosses the network unencrypted; prefer https";
    printDiagnostic({ file: client.root, line: null, message }, "warning: ");
  }

  // This also tries the token before a long upload.
  const owner = await client.json<{ author: unknown }>("api/author");
  const { author, project } = name.includes("/")
    ? parseGameName(name)
    : { author: checkedName(String(owner.author)), project: checkedName(name) };
  showProgress(`sending ${counted(files.size, "file")}`);
  const { version, created, warnings } = await client
    .json<PublishReply>(`api/games/${author}/${project}/versions`, zip(files))
    .finally(() => showProgress(""));

  printRemote(warnings, "warning: ");
  const game = `${author}/${project}`;
  const lines = [
    created
      ? `published ${game}, version ${version}`
      : `nothing has changed since version ${version} of ${game}`,
    `play it:  ${client.root}sim/?jeu=${game}`,
    `its page: ${client.root}${gamePagePath({ author, project, version })}`,
  ];
  console.log(printable(lines.join("\n")));
}
