// Serves one folder as a library of one game, and tells the page whenever its files change.
import type { ServerResponse } from "node:http";
import { basename, resolve } from "node:path";
import { SAVES_PATH, type Save } from "../../site.ts";
import { loadCore } from "../core.ts";
import { Failure } from "../failure.ts";
import { type Files, readGameFiles, warnUnlessGame } from "../game-folder.ts";
import { listen, siteApp } from "../site/app.ts";
import { memorySite } from "../site/memory-site.ts";
import type { Site } from "../site/site.ts";
import { makeVersion } from "../site/version.ts";
import { printable } from "../terminal.ts";
import { watchGame } from "../watch-game.ts";

export interface DevOptions {
  host: string;
  port: number;
  replay?: boolean;
}

export async function dev(directory: string, { host, port, replay }: DevOptions): Promise<void> {
  const core = await loadCore();
  const id = { author: "dev", project: basename(resolve(directory)), version: 1 };
  // The page is about to run the game, so the server need not try it first.
  const versionOf = (files: Files) => makeVersion(core, id, files, { play: false });

  const files = readGameFiles(core, directory);
  warnUnlessGame(directory, files);
  const first = versionOf(files);
  let current = memorySite("dev", [first]);
  let save: Save = { manifest: first.manifest, replayInputs: replay === true };
  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse) => page.write(`data: ${JSON.stringify(save)}\n\n`);

  const reload = () => {
    try {
      const version = versionOf(readGameFiles(core, directory));
      current = memorySite("dev", [version]);
      save = { ...save, manifest: version.manifest, failure: undefined };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      save = { ...save, failure: `${error.file}: ${error.message}` };
    }
    pages.forEach(tell);
  };

  const site: Site = {
    catalog: () => current.catalog(),
    manifest: (wanted) => current.manifest(wanted),
    file: (hash) => current.file(hash),
  };
  const app = siteApp(site);
  app.get(`/${SAVES_PATH}`, (_request, reply) => {
    const page = reply.hijack().raw;
    page.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    pages.add(page.on("close", () => pages.delete(page)));
    tell(page);
  });
  const url = await listen(app, host, port);

  watchGame(core, directory, reload);
  console.log(
    printable(`${directory} is playing at ${url}\nSave a file to restart it; Ctrl+C stops.`),
  );
}
