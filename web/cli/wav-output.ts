// `run --wav`: the sound goes to its file slice by slice, since two hours of it are 1.4 GB.
import { writeFileSync, writeSync } from "node:fs";
import type { Run } from "../host/core.ts";
import { writing } from "./drafts.ts";
import type { RunOutputs } from "./run-outputs.ts";
import type { Job } from "./terminal.ts";

/** The run as a job that writes its sound. A game that fails before its first frame writes none. */
export function writingWav(
  run: Run,
  file: string,
  outputs: RunOutputs,
  maxVideoFrames: number,
): Job {
  let descriptor: number | undefined;

  function advance(frames: number): boolean {
    const more = run.advance(frames);
    if (run.framesPlayed() === 0) return more;
    if (run.videoFrames() > maxVideoFrames) {
      const cause = "with its slow frames, this play's sound is past the limit of two hours";
      outputs.refuse("wav", cause, "give fewer --frames");
    }
    const header = run.soundHeader();
    writing(file, () => {
      if (descriptor === undefined) {
        descriptor = outputs.open("wav", header);
        writeFileSync(descriptor, header);
      }
      writeFileSync(descriptor, run.takeSound());
      if (!more) writeSync(descriptor, header, 0, header.length, 0);
    });
    return more;
  }

  run.listen();
  return { advance, framesPlayed: () => run.framesPlayed(), frames: () => run.frames() };
}
