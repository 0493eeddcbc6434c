// Runs the built `scandeck` command on folders that a test makes.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const command = resolve("dist/bin/scandeck");

const scratch = mkdtempSync(join(tmpdir(), "scandeck-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Gives `status`, `stdout` and `stderr`. */
export function scandeck(...args) {
  return spawnSync(command, args.map(String), { encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** The same with `--json`, and the parsed `report` too. */
export function scandeckJson(...args) {
  const result = scandeck(...args, "--json");
  return { ...result, report: JSON.parse(result.stdout) };
}

/** A temporary folder: a copy of `base`, if given, with `files` (name: content) written over it. */
export function folderWith(files = {}, base = undefined) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  if (base) cpSync(base, folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The path of a temporary file, which exists if it is given content. */
export function scratchFile(name, content = undefined) {
  return join(folderWith(content === undefined ? {} : { [name]: content }), name);
}
