// The files that a command's user names.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { CALL_AT_FAULT, onFile } from "../host/failure.ts";

/** Reads up to one byte past `limitBytes`: enough to tell that a file, or a pipe, is too large. */
export function readUserFile(file: string, limitBytes: number): Uint8Array {
  return onFile(CALL_AT_FAULT, file, "read it", () => {
    const bytes = Buffer.allocUnsafe(limitBytes + 1);
    const descriptor = openSync(file, "r");
    try {
      let size = 0;
      for (let count = 1; count > 0 && size < bytes.length; size += count) {
        count = readSync(descriptor, bytes, size, bytes.length - size, null);
      }
      return bytes.subarray(0, size);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** The same for every path to one regular file. Returns undefined if there is none. */
export function identityOf(path: string): string | undefined {
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}
