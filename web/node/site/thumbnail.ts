// Plays a game to see that it starts, and to take its picture. The picture is, in this order:
//
//   the last frame of `thumbnail.trace`;
//   the most detailed of a few moments in the first minute of another trace in the folder;
//   the frame after two seconds with no input.
import type { Folder } from "../../host/core.ts";
import { type Core, type Run, using } from "../core.ts";
import type { Files } from "../game-folder.ts";
import type { Diagnostic, RunReport } from "../reports.ts";

export interface Audition {
  thumbnail: Uint8Array | undefined;
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

const CHOSEN_TRACE = "thumbnail.trace";
const IDLE_FRAMES = 120;
const SAMPLED_FRAMES = 3600;
const SAMPLES = 12;
/** Five minutes. A video frame is a fixed number of instructions, so this bounds the work. */
const MAX_VIDEO_FRAMES = 18_000;
const REDUCTION = 4;

export function audition(core: Core, folder: Folder, files: Files): Audition {
  const [idlePicture, report] = using(core.noInput(IDLE_FRAMES), (input) =>
    using(new core.Run(folder, input), (run): [Uint8Array | undefined, RunReport] => [
      pictureAt(run, IDLE_FRAMES),
      JSON.parse(run.report()),
    ]),
  );
  if (report.frames === 0) return { thumbnail: undefined, errors: report.errors, warnings: [] };

  const warnings = [...report.warnings, ...report.errors];
  const traces = [...files]
    .filter(([name]) => /^[^/]+\.trace$/.test(name))
    .sort(([a], [b]) => (a === CHOSEN_TRACE || (a < b && b !== CHOSEN_TRACE) ? -1 : 1));
  for (const [name, bytes] of traces) {
    const picture = using(core.tracedInput(folder, bytes, -1), (input) => {
      if (input.error) {
        warnings.push({ file: name, line: null, message: input.error });
        return undefined;
      }
      return using(new core.Run(folder, input), (run) =>
        name === CHOSEN_TRACE ? pictureAt(run, run.frames()) : mostDetailedPicture(run),
      );
    });
    if (picture) return { thumbnail: picture, errors: [], warnings };
  }
  return { thumbnail: idlePicture, errors: [], warnings };
}

function pictureAt(run: Run, frames: number): Uint8Array | undefined {
  while (run.framesPlayed() < frames && run.videoFrames() < MAX_VIDEO_FRAMES && run.advance(1));
  return run.png(false, REDUCTION);
}

// The largest PNG has the most going on, and is no fade, pause screen or empty room.
function mostDetailedPicture(run: Run): Uint8Array | undefined {
  const span = Math.min(run.frames(), SAMPLED_FRAMES);
  let best: Uint8Array | undefined;
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const picture = pictureAt(run, Math.ceil((span * sample) / SAMPLES));
    if ((picture?.length ?? 0) > (best?.length ?? 0)) best = picture;
  }
  return best;
}
