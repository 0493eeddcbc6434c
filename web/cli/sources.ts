// The files of a folder on a disk that `publish`, `export` and `dev` make public.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { CALL_AT_FAULT, onFile } from "../host/failure.ts";
import type { GameReport } from "../host/reports.ts";
import { chooseIn, type FolderEntry, type Sources } from "../site/source-choice.ts";
import { rulesAround, textIfAny } from "./git-ignore.ts";

/** `game` describes the same folder. */
export function chooseSources(directory: string, game: GameReport): Sources {
  const folder = {
    entries: (path: string) => entriesOf(resolve(directory, path)),
    text: (path: string) => textIfAny(join(resolve(directory), path)),
  };
  return chooseIn(folder, game, rulesAround(directory));
}

function entriesOf(folder: string): FolderEntry[] {
  return onFile(CALL_AT_FAULT, folder, "open the folder", () =>
    readdirSync(folder, { withFileTypes: true }),
  ).map((entry) => ({
    name: entry.name,
    kind: entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "link",
  }));
}
