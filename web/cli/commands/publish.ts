import { loadCore } from "../../host/core.ts";
import { counted } from "../../host/wording.ts";
import type { PublishReply } from "../../server/publish-routes.ts";
import { zip } from "../../site/archive.ts";
import { gamePagePath } from "../../site/layout.ts";
import { type AuthorOptions, signIn } from "../author.ts";
import { printRemote } from "../client.ts";
import { checkedName, parseGameName, projectOfFolder } from "../game-name.ts";
import { printPublicFiles, readPublicFiles, tryVersion } from "../public-files.ts";
import { printable, showProgress } from "../terminal.ts";

export interface PublishOptions extends AuthorOptions {
  as?: string;
  dryRun?: boolean;
}

export async function publish(directory: string, options: PublishOptions): Promise<void> {
  const name = options.as ?? projectOfFolder(directory);
  const core = await loadCore();
  const sources = readPublicFiles(core, directory);
  if (options.dryRun) {
    const id = name.includes("/")
      ? parseGameName(name)
      : { author: "", project: checkedName(name) };
    tryVersion(core, directory, id, sources.files);
    printPublicFiles(sources, `as ${name}, publish would send`);
    return;
  }

  const { client, game } = await signIn(options, name);
  const path = `${game.author}/${game.project}`;
  showProgress(`sending ${counted(sources.files.size, "file")}`);
  const { version, created, warnings } = await client
    .json<PublishReply>(`api/games/${path}/versions`, { method: "POST", zip: zip(sources.files) })
    .finally(() => showProgress(""));

  printRemote(warnings, "warning: ");
  const lines = [
    created
      ? `published ${path}, version ${version}`
      : `nothing has changed since version ${version} of ${path}`,
    `play it:  ${client.root}sim/?jeu=${path}`,
    `its page: ${client.root}${gamePagePath({ ...game, version })}`,
  ];
  console.log(printable(lines.join("\n")));
  printPublicFiles(sources, "sent");
}
