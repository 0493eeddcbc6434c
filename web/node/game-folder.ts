import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Folder } from "../host/core.ts";
import type { Core } from "./core.ts";
import { CALL_AT_FAULT, Failure, GAME_AT_FAULT, onFile } from "./failure.ts";
import { printDiagnostic } from "./terminal.ts";

const MOVE_THEM = "move files that the game does not use to a subfolder";

export type Files = Map<string, Uint8Array>;

/** The files of a folder that the loader may read. Too many or too large is refused unread. */
export function readGameFiles(core: Core, directory: string): Files {
  const names = onFile(CALL_AT_FAULT, directory, "open the game's folder", () =>
    readdirSync(directory),
  );
  const wanted: string[] = [];
  let totalBytes = 0;
  for (const name of names.filter((name) => core.loaderMayRead(name))) {
    const stats = onFile(GAME_AT_FAULT, name, "read it", () => statSync(join(directory, name)));
    if (!stats.isFile()) continue;
    totalBytes += stats.size;
    if (wanted.push(name) > core.maxGameFiles) {
      throw new Failure(
        GAME_AT_FAULT,
        name,
        `a game holds at most ${core.maxGameFiles} files; ${MOVE_THEM}`,
      );
    }
    if (totalBytes > core.maxGameBytes) {
      const limit = `${core.maxGameBytes / 2 ** 20} MiB`;
      throw new Failure(
        GAME_AT_FAULT,
        name,
        `this file takes the game past its limit of ${limit}; ${MOVE_THEM}`,
      );
    }
  }
  return readFiles(directory, wanted);
}

/** For the commands that work all the same, where a wrong folder would pass for success. */
export function warnUnlessGame(directory: string, files: Files): void {
  if (files.has("main.lua")) return;
  const message = "there is no main.lua here; is this the game's folder?";
  printDiagnostic({ file: resolve(directory), line: null, message }, "warning: ");
}

export function readFiles(directory: string, names: string[]): Files {
  return new Map(
    names.map((name) => [
      name,
      onFile(GAME_AT_FAULT, name, "read it", () => readFileSync(join(directory, name))),
    ]),
  );
}

export function toFolder(core: Core, files: Files): Folder {
  const folder = new core.Folder();
  for (const [name, bytes] of files) folder.add(name, bytes);
  return folder;
}
