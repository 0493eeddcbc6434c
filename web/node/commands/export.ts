import { loadCore } from "../core.ts";
import { CALL_AT_FAULT, Failure, GAME_AT_FAULT } from "../failure.ts";
import { bundledVersions } from "../site/bundled.ts";
import { checkedName, projectOfFolder } from "../site/game-name.ts";
import { readSources } from "../site/sources.ts";
import { earlierExport, writeStaticSite } from "../site/static-site.ts";
import { makeVersion, type Version } from "../site/version.ts";
import { printDiagnostic } from "../terminal.ts";
import { counted } from "../wording.ts";

export async function exportSite(
  out: string,
  directories: string[],
  options: { author: string },
): Promise<void> {
  const author = checkedName(options.author);
  const earlier = earlierExport(out);
  const versions =
    directories.length > 0 ? await versionsOf(directories, author) : bundledVersions();
  writeStaticSite(out, versions, earlier);
  console.log(`wrote the simulator and ${counted(versions.length, "game")} to ${out}`);
  console.log("put that folder on a web server: a browser will not run it from the disk");
}

async function versionsOf(directories: string[], author: string): Promise<Version[]> {
  const core = await loadCore();
  const versions = new Map<string, Version>();
  for (const directory of directories) {
    const project = projectOfFolder(directory);
    if (versions.has(project)) {
      throw new Failure(CALL_AT_FAULT, directory, `another folder is named "${project}" too`);
    }
    const version = makeVersion(core, { author, project, version: 1 }, readSources(directory));
    for (const warning of version.warnings) printDiagnostic(warning, "warning: ");
    for (const error of version.errors) printDiagnostic(error);
    if (version.errors.length > 0) {
      const message = "the game does not load and start, so nothing was exported";
      throw new Failure(GAME_AT_FAULT, directory, message);
    }
    versions.set(project, version);
  }
  return [...versions.values()];
}
