// `run --wav`: the sound goes to its file slice by slice, since two hours of it are 1.4 GB.
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import type { Run } from "./core.ts";
import { CALL_AT_FAULT, Failure, onFile } from "./failure.ts";
import { finish } from "./terminal.ts";

/** Plays to the end. A game that fails before its first frame leaves the file as it was. */
export function finishIntoWav(run: Run, slice: number, file: string, maxVideoFrames: number): void {
  let descriptor: number | undefined;

  function advance(frames: number): boolean {
    const more = run.advance(frames);
    if (run.framesPlayed() === 0) return more;
    if (run.videoFrames() > maxVideoFrames) {
      const cause = "with its slow frames, this play's sound is past the limit of two hours";
      throw new Failure(CALL_AT_FAULT, file, `${cause}; give fewer --frames`);
    }
    const header = run.soundHeader();
    if (descriptor === undefined) {
      descriptor = openSync(file, "w");
      writeFileSync(descriptor, header);
    }
    writeFileSync(descriptor, run.takeSound());
    // The header follows each slice, so that a run that is interrupted leaves a whole file.
    writeSync(descriptor, header, 0, header.length, 0);
    return more;
  }

  run.listen();
  onFile(CALL_AT_FAULT, file, "write it", () => {
    const job = { advance, framesPlayed: () => run.framesPlayed(), frames: () => run.frames() };
    finish(job, slice);
    if (descriptor !== undefined) closeSync(descriptor);
  });
}
