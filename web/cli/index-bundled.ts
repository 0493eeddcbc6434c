// A step of the build: writes the index that bundled.ts reads.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCore } from "../host/core.ts";
import { type BundledGame, bundledFiles, bundledFolder, bundledIndex } from "../site/bundled.ts";
import { makeVersion } from "../site/version.ts";
import { printDiagnostic } from "./terminal.ts";

export async function indexBundledGames(): Promise<void> {
  const core = await loadCore();
  const games: BundledGame[] = [];
  for (const author of readdirSync(bundledFolder).sort()) {
    for (const project of readdirSync(join(bundledFolder, author)).sort()) {
      const sources = bundledFiles(author, project);
      const { manifest, files, errors } = makeVersion(
        core,
        { author, project, version: 1 },
        sources,
      );
      for (const error of errors) printDiagnostic(error, `in ${author}/${project}: `);
      const thumbnail = Buffer.from(files.get(manifest.thumbnail ?? "") ?? []).toString("base64");
      games.push({ manifest, thumbnail });
    }
  }
  writeFileSync(bundledIndex, JSON.stringify(games));
}
