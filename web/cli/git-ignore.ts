// Which of a folder's paths git ignores. The rules apply outside a repository too, and need no git.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { CALL_AT_FAULT, onFile } from "../host/failure.ts";

/** The rules in force in one folder. */
export class GitIgnore {
  /** The rules that rank lowest come first. Each is relative to its `base`. */
  private constructor(private readonly lists: { base: string; rules: Ignore }[]) {}

  static at(directory: string): GitIgnore {
    const folders = foldersFromRepository(resolve(directory));
    const root = folders[0] as string;
    const general = new GitIgnore([])
      .with(root, usersExcludesFile(root))
      .with(root, join(root, ".git/info/exclude"));
    return folders.reduce((rules, folder) => rules.inside(folder), general);
  }

  inside(folder: string): GitIgnore {
    return this.with(folder, join(folder, ".gitignore"));
  }

  ignores(path: string, { isFolder = false } = {}): boolean {
    for (const { base, rules } of this.lists.toReversed()) {
      const name = relative(base, path).split(sep).join("/") + (isFolder ? "/" : "");
      const { ignored, unignored } = rules.test(name);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  private with(base: string, file: string): GitIgnore {
    if (!existsSync(file)) return this;
    const text = onFile(CALL_AT_FAULT, file, "read it", () => readFileSync(file, "utf8"));
    return new GitIgnore([...this.lists, { base, rules: ignore().add(text) }]);
  }
}

/** From the top of the repository that holds `folder` down to it. With none, only itself. */
function foldersFromRepository(folder: string): string[] {
  const folders = [folder];
  for (let top = folder; !existsSync(join(top, ".git")); folders.unshift(top)) {
    if (top === dirname(top)) return [folder];
    top = dirname(top);
  }
  return folders;
}

function usersExcludesFile(cwd: string): string {
  const asked = spawnSync("git", ["config", "--path", "core.excludesFile"], {
    cwd,
    encoding: "utf8",
  });
  if (asked.status === 0) return resolve(cwd, asked.stdout.trim());
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/ignore");
}
