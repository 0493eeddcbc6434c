// Puts a script's files on the disk or, under `all.sh --check`, compares them with those there.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { formats } from "./formats.ts";

/**
 * Leaves a file alone if its content is the same, since other bytes would change its game's hash.
 * Prints a line for each file, which all.sh counts.
 */
export function writeGameFile(path: string, bytes: Uint8Array): void {
  const old = existsSync(path) ? readFileSync(path) : undefined;
  if (old?.equals(bytes)) {
    console.log(`same bytes: ${path}`);
  } else if (old && formats.sameContent(path, old, bytes)) {
    console.log(`same content: ${path}`);
  } else if (process.env.STUDIO_CHECK) {
    console.log(`differs: ${path}`);
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    console.log(`written: ${path}`);
  }
}
