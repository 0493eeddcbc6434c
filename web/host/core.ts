// Loads the headless core. The build generates its types from the bindings in this folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import createCore, { type MainModule } from "scandeck:core";
import { distFolder } from "./dist.ts";

export type { Folder, InputList, Run, ScoreProof } from "scandeck:core";
export type Core = MainModule;

export function loadCore(): Promise<Core> {
  // By default V8 optimizes the loaders too, which run once, and a short command then waits at its
  // exit for that to finish.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  setFlagsFromString("--wasm-lazy-validation");
  return createCore({ wasmBinary: readFileSync(join(distFolder, "lib/core.wasm")) });
}

/** Frees a C++ object once `work` is done with it, which JavaScript's collector would not. */
export function using<T extends { delete(): void }, Result>(
  handle: T,
  work: (handle: T) => Result,
): Result {
  try {
    return work(handle);
  } finally {
    handle.delete();
  }
}
