// The headless core: its types, and loading it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import createCore from "scandeck:core";
import type { Folder, Handle, Host } from "./core.ts";
import { distFolder } from "./dist.ts";

export interface InputList extends Handle {
  /** Empty if the source could be read. */
  readonly error: string;
  readonly errorLine: number;
}

/** Work that is done in slices. `advance` gives false when it is finished. */
export interface Job extends Handle {
  advance(amount: number): boolean;
  framesPlayed(): number;
  frames(): number;
}

/** Advances by frames. */
export interface Run extends Job {
  /** Before the first frame: adds the rules of `scandeck check` to the report. */
  check(strict: boolean): void;
  /** Before the first frame, for `plot`. */
  gatherPlot(): void;
  plot(): Uint8Array;
  videoFrames(): number;
  /** A `RunReport`, as JSON. */
  summary(): string;
  /** The same with its `last_frame`, which is dear to make. */
  report(): string;
  /** `Diagnostic[]`, as JSON. */
  latentErrors(): string;
  /** Nothing if no frame was played to its end. */
  png(tinted: boolean, reduction: number): Uint8Array | undefined;
  /** Nothing past a trace's limit. */
  trace(): Uint8Array | undefined;
  /** Mixes the sound from now on. `takeSound` gives what has come since it was last called. */
  listen(): void;
  takeSound(): Uint8Array;
  /** What goes before all the sound so far, to make it a WAV file. */
  soundHeader(): Uint8Array;
}

/** Advances by VM instructions. */
export interface Verifier extends Job {
  instructions(): number;
  /** A `Verdict`, as JSON. */
  report(traceFile: string): string;
}

/** A verifier for a leaderboard. */
export interface ScoreProof extends Handle, Pick<Verifier, "advance" | "instructions"> {
  /** A `Verdict`, as JSON. */
  report(): string;
  /** The same for plays that differ only in waiting beforehand, or after their score is made. */
  playHash(): string;
  scoringTrace(): Uint8Array;
  scoringFrames(): number;
}

export interface Core extends Host {
  readonly maxGameBytes: number;
  readonly maxGameFiles: number;
  readonly maxTraceBytes: number;
  readonly maxFrames: number;
  loaderMayRead(name: string): boolean;
  /** A `GameReport`, as JSON. */
  describeGame(folder: Folder): string;
  /** As game.json gives it, or -1. */
  thumbnailFrame(folder: Folder): number;
  noInput(frames: number): InputList;
  randomInput(seed: number, frames: number): InputList;
  scriptedInput(file: string, text: Uint8Array, frames: number): InputList;
  /** With `frames` negative, as long as the trace. */
  tracedInput(folder: Folder, trace: Uint8Array, frames: number): InputList;
  Run: new (folder: Folder, input: InputList) => Run;
  unplayedReport(): string;
  Verifier: new (folder: Folder, trace: Uint8Array) => Verifier;
  ScoreProof: new (folder: Folder, trace: Uint8Array) => ScoreProof;
}

export async function loadCore(): Promise<Core> {
  // By default V8 optimizes the loaders too, which run once, and a short command then waits at its
  // exit for that to finish.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  setFlagsFromString("--wasm-lazy-validation");
  return (await createCore({
    wasmBinary: readFileSync(join(distFolder, "lib/core.wasm")),
  })) as Core;
}

/** Frees a C++ object once `work` is done with it. */
export function using<T extends Handle, Result>(handle: T, work: (handle: T) => Result): Result {
  try {
    return work(handle);
  } finally {
    handle.delete();
  }
}
