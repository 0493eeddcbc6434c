// Chooses the files of a folder that `publish`, `export` and `dev` make public: what the console
// reads, known kinds of source that git does not ignore, and what game.json lists.
import { type Dirent, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import ignore, { type Ignore } from "ignore";
import { CALL_AT_FAULT, onFile } from "../host/failure.ts";
import type { GameReport } from "../host/reports.ts";
import { exportedCatalog } from "../site/exported.ts";
import { GitIgnore } from "./git-ignore.ts";
import { isKnownSource } from "./source-kinds.ts";

export type Reason = "hidden" | "ignored" | "kind" | "link" | "packages" | "export";

export interface Sources {
  /** Paths in the folder, with slashes. */
  chosen: string[];
  /** A folder's path ends in a slash. */
  leftOut: { path: string; reason: Reason }[];
}

/** `game` describes the same folder. */
export function chooseSources(directory: string, game: GameReport): Sources {
  const chooser = new Chooser(resolve(directory), game);
  chooser.visit("", GitIgnore.at(directory));
  return chooser;
}

class Chooser implements Sources {
  readonly chosen: Sources["chosen"] = [];
  readonly leftOut: Sources["leftOut"] = [];
  private readonly read: Set<string>;
  private readonly patterns: Ignore;
  /** Only an exact path overrides git: a pattern, perhaps a cloned game's, takes in too much. */
  private readonly exactPaths: string[];

  constructor(
    private readonly directory: string,
    game: GameReport,
  ) {
    this.read = new Set(game.files_read);
    this.patterns = ignore({ ignorecase: false }).add(game.publish);
    this.exactPaths = game.publish.map((pattern) => pattern.replace(/^\//, ""));
  }

  visit(prefix: string, git: GitIgnore, reasonAbove?: Reason): void {
    const folder = join(this.directory, prefix);
    const entries = onFile(CALL_AT_FAULT, folder, "open the folder", () =>
      readdirSync(folder, { withFileTypes: true }),
    );
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = prefix + entry.name;
      if (entry.name.startsWith(".")) {
        this.leftOut.push({ path: entry.isDirectory() ? `${path}/` : path, reason: "hidden" });
      } else if (entry.isDirectory()) {
        this.visitFolder(path, git, reasonAbove);
      } else {
        const reason = this.reasonAgainstFile(entry, path, git, reasonAbove);
        if (reason) this.leftOut.push({ path, reason });
        else this.chosen.push(path);
      }
    }
  }

  private visitFolder(path: string, git: GitIgnore, reasonAbove?: Reason): void {
    const folder = join(this.directory, path);
    const reason = reasonAbove ?? reasonAgainstFolder(folder, git);
    const isNamed = this.exactPaths.some(
      (exact) => exact.startsWith(`${path}/`) && !/[*?]|\/$/.test(exact),
    );
    if (reason && !isNamed) this.leftOut.push({ path: `${path}/`, reason });
    else this.visit(`${path}/`, git.inside(folder), reason);
  }

  private reasonAgainstFile(
    entry: Dirent,
    path: string,
    git: GitIgnore,
    reasonAbove?: Reason,
  ): Reason | undefined {
    if (this.read.has(path)) return undefined;
    if (!entry.isFile()) return "link";
    if (this.exactPaths.includes(path)) return undefined;
    if (reasonAbove) return reasonAbove;
    if (git.ignores(join(this.directory, path))) return "ignored";
    return isKnownSource(entry.name) || this.patterns.ignores(path) ? undefined : "kind";
  }
}

function reasonAgainstFolder(folder: string, git: GitIgnore): Reason | undefined {
  if (git.ignores(folder, { isFolder: true })) return "ignored";
  if (/[\\/]node_modules$/.test(folder)) return "packages";
  return exportedCatalog(folder) ? "export" : undefined;
}
