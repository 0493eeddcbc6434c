import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadCore } from "../core.ts";
import { distFolder } from "../dist.ts";
import { readGameFiles } from "../game-folder.ts";
import { listen, siteApp } from "../site/app.ts";
import { memorySite } from "../site/memory-site.ts";
import { makeVersion } from "../site/version.ts";

export async function serve({ host, port }: { host: string; port: number }): Promise<void> {
  const core = await loadCore();
  const games = join(distFolder, "games");
  const versions = readdirSync(games).flatMap((author) =>
    readdirSync(join(games, author)).map((project) => {
      const files = readGameFiles(core, join(games, author, project));
      return makeVersion(core, { author, project, version: 1 }, files);
    }),
  );
  const url = await listen(siteApp(memorySite("static", versions)), host, port);
  console.log(`Scandeck is at ${url}`);
}
