// Finds git's rules on a disk.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { CALL_AT_FAULT, onFile } from "../host/failure.ts";
import { IgnoreRules } from "../site/ignore-rules.ts";

/** The rules that reach a game's folder from outside it. */
export function rulesAround(directory: string): IgnoreRules {
  const folders = foldersFromRepository(resolve(directory));
  const root = folders[0] as string;
  const fromRoot = (folder: string) =>
    folder === root ? "" : `${relative(root, folder).split(sep).join("/")}/`;
  const general = new IgnoreRules(fromRoot(resolve(directory)))
    .with("", textIfAny(usersExcludesFile(root)))
    .with("", textIfAny(join(root, ".git/info/exclude")));
  return folders
    .slice(0, -1)
    .reduce((rules, at) => rules.with(fromRoot(at), textIfAny(join(at, ".gitignore"))), general);
}

export function textIfAny(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  return onFile(CALL_AT_FAULT, file, "read it", () => readFileSync(file, "utf8"));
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
