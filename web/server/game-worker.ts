// The only place where a library runs a stranger's game. These threads never see the database.

import { loadCore, type ScoreProof, using } from "../host/core.ts";
import { Failure } from "../host/failure.ts";
import { type Files, toFolder } from "../host/files.ts";
import type { Diagnostic, Verdict } from "../host/reports.ts";
import { unzip } from "../site/archive.ts";
import type { GameId } from "../site/site.ts";
import { makeVersion, type TriedVersion } from "../site/version.ts";
import type { ProvenScore } from "./scores.ts";
import { inTurns } from "./turns.ts";

export interface Replay {
  files: Files;
  trace: Uint8Array;
  maxInstructions: number;
  /** As `Date.now()` counts. */
  deadlineMs: number;
}

export type Replayed =
  | {
      verdict: Verdict;
      /** Of a valid trace that has a score. */
      play?: Pick<ProvenScore, "score" | "frames" | "trace" | "playHash">;
    }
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
  const verdict: Verdict = JSON.parse(proof.report());
  const score = proof.score();
  if (!verdict.valid || score === undefined) return { verdict };
  const [frames, trace] = [proof.scoringFrames(), proof.scoringTrace()];
  return { verdict, play: { score, frames, trace, playHash: proof.playHash() } };
}
