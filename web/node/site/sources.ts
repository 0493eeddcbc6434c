// A game's sources: all that its author has in its folder, and not only what the console reads.
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CALL_AT_FAULT, Failure, GAME_AT_FAULT, onFile } from "../failure.ts";
import { type Files, readFiles } from "../game-folder.ts";
import { printDiagnostic } from "../terminal.ts";
import { grouped } from "../wording.ts";
import { exportedCatalog } from "./exported.ts";
import { isDotFile, PortablePaths } from "./names.ts";

export const MAX_SOURCE_BYTES = 64 * 2 ** 20;
const MAX_SOURCE_FILES = 2048;

/** Takes a version's files in turn, before they are read, and fails at one that it cannot hold. */
export class SourceCheck {
  private readonly paths = new PortablePaths();
  private files = 0;
  private bytes = 0;

  add(path: string, size: number): void {
    this.files += 1;
    this.bytes += size;
    const problem = this.paths.add(path) ?? this.excess();
    if (problem) throw new Failure(GAME_AT_FAULT, path, problem);
  }

  private excess(): string | undefined {
    if (this.files > MAX_SOURCE_FILES) {
      return `a version holds at most ${grouped(MAX_SOURCE_FILES)} files, with its sources`;
    }
    if (this.bytes > MAX_SOURCE_BYTES) {
      return `this file takes the version past its limit of ${MAX_SOURCE_BYTES / 2 ** 20} MiB`;
    }
    return undefined;
  }
}

/** Leaves out dot-files, links and exported sites. */
export function readSources(directory: string): Files {
  const check = new SourceCheck();
  const paths: string[] = [];
  const visit = (prefix: string): void => {
    const entries = onFile(CALL_AT_FAULT, join(directory, prefix), "open the folder", () =>
      readdirSync(join(directory, prefix), { withFileTypes: true }),
    );
    for (const entry of entries.filter(({ name }) => !isDotFile(name))) {
      const path = prefix + entry.name;
      const place = resolve(directory, path);
      if (entry.isDirectory()) {
        if (!exportedCatalog(place)) visit(`${path}/`);
      } else if (entry.isFile()) {
        check.add(path, onFile(GAME_AT_FAULT, path, "read it", () => statSync(place)).size);
        paths.push(path);
      } else {
        const message = "this is a link or a device, and is left out";
        printDiagnostic({ file: path, line: null, message }, "warning: ");
      }
    }
  };
  visit("");
  return readFiles(directory, paths);
}
