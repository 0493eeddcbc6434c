// The sources that `dev` shows beside a game. They can be far larger than the game, so a save reads
// and hashes only those that have changed.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { GAME_AT_FAULT, onFile } from "../host/failure.ts";
import type { Files } from "../host/files.ts";
import { sha256 } from "../site/hash.ts";
import { secretIn } from "../site/secrets.ts";
import { MAX_SOURCE_BYTES } from "../site/version-limits.ts";

export class SourceCache {
  /** `bytes` is undefined for a secret. */
  private entries = new Map<string, { stamp: string; bytes: Uint8Array | undefined }>();
  private readonly hashes = new WeakMap<Uint8Array, string>();

  constructor(private readonly directory: string) {}

  /** Leaves out what `publish` would refuse, which is no reason to stop the game. */
  read(names: string[]): Files {
    const [earlier, files]: [typeof this.entries, Files] = [this.entries, new Map()];
    this.entries = new Map();
    let roomBytes = MAX_SOURCE_BYTES;
    for (const name of names) {
      onFile(GAME_AT_FAULT, name, "read it", () => {
        const path = join(this.directory, name);
        const stats = statSync(path, { throwIfNoEntry: false });
        if (!stats || stats.size > roomBytes) return;
        const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
        let entry = earlier.get(name);
        if (entry?.stamp !== stamp) {
          const bytes = readFileSync(path);
          entry = { stamp, bytes: secretIn(name, bytes) ? undefined : bytes };
        }
        this.entries.set(name, entry);
        if (entry.bytes) files.set(name, entry.bytes);
        roomBytes -= stats.size;
      });
    }
    return files;
  }

  hashOf(bytes: Uint8Array): string {
    const hash = this.hashes.get(bytes) ?? sha256(bytes);
    this.hashes.set(bytes, hash);
    return hash;
  }
}
