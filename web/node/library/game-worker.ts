// The only place where a library runs a stranger's game. These threads never see the database.
import { loadCore, type ScoreProof, using } from "../core.ts";
import { Failure } from "../failure.ts";
import { type Files, toFolder } from "../game-folder.ts";
import { type Diagnostic, exactScore, type Verdict } from "../reports.ts";
import { unzip } from "../site/archive.ts";
import type { GameId } from "../site/site.ts";
import { makeVersion, type TriedVersion } from "../site/version.ts";
import { inTurns } from "./turns.ts";

export interface Replay {
  files: Files;
  trace: Uint8Array;
  maxInstructions: number;
  /** As `Date.now()` counts. */
  deadlineMs: number;
}

export type Replayed =
  | { verdict: Verdict; score: string | undefined; playHash: string }
  | "out-of-instructions"
  | "out-of-time";

const INSTRUCTIONS_PER_SLICE = 500_000;

const loading = loadCore();

export async function prepareVersion(upload: {
  game: GameId;
  zip: Uint8Array;
}): Promise<TriedVersion | { errors: Diagnostic[] }> {
  try {
    const version = makeVersion(await loading, { ...upload.game, version: 0 }, unzip(upload.zip));
    return version.errors.length > 0 ? { errors: version.errors } : version;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { errors: [{ file: error.file, line: error.line, message: error.message }] };
  }
}

export async function replay(task: Replay): Promise<Replayed> {
  const core = await loading;
  const proof = using(
    toFolder(core, task.files),
    (folder) => new core.ScoreProof(folder, task.trace),
  );
  try {
    return await prove(proof, task);
  } finally {
    proof.delete();
  }
}

async function prove(
  proof: ScoreProof,
  { maxInstructions, deadlineMs }: Replay,
): Promise<Replayed> {
  let unfinished = true;
  await inTurns(() => {
    if (Date.now() > deadlineMs) return false;
    unfinished = proof.advance(INSTRUCTIONS_PER_SLICE);
    return unfinished && proof.instructions() <= maxInstructions;
  });
  if (proof.instructions() > maxInstructions) return "out-of-instructions";
  if (unfinished) return "out-of-time";
  const json = proof.report();
  return { verdict: JSON.parse(json), score: exactScore(json), playHash: proof.playHash() };
}
