import { type Core, type Folder, using } from "./core.ts";
import type { GameReport } from "./reports.ts";

/** Bytes by name. */
export type Files = Map<string, Uint8Array>;

/** Takes only the files that the loader may read. */
export function toFolder(core: Core, files: Files): Folder {
  const folder = new core.Folder();
  for (const [name, bytes] of files) if (core.loaderMayRead(name)) folder.add(name, bytes);
  return folder;
}

export function describeGame(core: Core, files: Files): GameReport {
  return using(toFolder(core, files), (folder) => JSON.parse(core.describeGame(folder)));
}
