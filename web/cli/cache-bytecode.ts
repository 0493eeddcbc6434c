// A step of the build: writes the bytecode that launch.ts reads.
import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { bytecodePath } from "./bytecode.ts";

export function cacheBytecode(file: string): void {
  // Every function now, and not when it is first called. V8 checks that its flags are as they were.
  setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(file, "utf8"));
  setFlagsFromString("--lazy");
  writeFileSync(bytecodePath(file), script.createCachedData());
}
