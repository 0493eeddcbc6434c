// Sources as a zip: the form in which they are published, and offered on a game's page.
import { unzipSync, zipSync } from "fflate";
import { Failure, GAME_AT_FAULT } from "../host/failure.ts";
import type { Files } from "../host/files.ts";
import type { Manifest } from "./layout.ts";
import { isDotFile } from "./names.ts";
import { filesOf, type Site } from "./site.ts";
import { refuseSecrets, SourceCheck } from "./version-limits.ts";

/** The same files always give the same bytes. */
export function zip(files: Files): Uint8Array {
  return zipSync(Object.fromEntries(files), { level: 3, mtime: new Date(2000, 0) });
}

export function zipVersion(site: Site, manifest: Manifest): Uint8Array {
  return zip(filesOf(site, manifest.files));
}

/** A stranger's zip. Every name and size is checked before its file is inflated. */
export function unzip(bytes: Uint8Array): Files {
  const check = new SourceCheck();
  try {
    const entries = unzipSync(bytes, {
      filter: ({ name, size, originalSize, compression }) => {
        if (name.endsWith("/") || isDotFile(name)) return false;
        check.add(name, compression === 0 ? size : originalSize);
        return true;
      },
    });
    const files = new Map(Object.entries(entries));
    refuseSecrets(files);
    return files;
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(GAME_AT_FAULT, "upload", `cannot read the zip: ${(error as Error).message}`);
  }
}
