// Plays a game before it is published, to find its errors and take its thumbnail. That comes from
// the first trace in the folder that fits the game, or else from a play with no input.
import { type Core, type Folder, type InputList, type Run, using } from "../host/core.ts";
import type { Files } from "../host/files.ts";
import type { Diagnostic, RunReport } from "../host/reports.ts";

export interface SmokeTest {
  thumbnail: Uint8Array | undefined;
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

const IDLE_FRAMES = 120;
const SAMPLED_FRAMES = 3600;
const SAMPLES = 12;
/** Five minutes. A video frame is a fixed number of instructions, so this bounds the work. */
const MAX_VIDEO_FRAMES = 18_000;
const REDUCTION = 4;

export function smokeTest(core: Core, folder: Folder, files: Files): SmokeTest {
  const play = (input: InputList, takePicture: (run: Run) => Uint8Array | undefined) =>
    using(input, () => using(new core.Run(folder, input), (run) => judge(run, takePicture(run))));

  const idle = play(core.noInput(IDLE_FRAMES), (run) => pictureAt(run, IDLE_FRAMES));
  if (idle.errors.length > 0) return idle;

  const trace = firstTrace(core, folder, files, idle.warnings);
  const chosenFrame = core.thumbnailFrame(folder);
  const longer =
    chosenFrame >= 0
      ? play(trace ?? core.noInput(MAX_VIDEO_FRAMES), (run) => pictureAt(run, chosenFrame + 1))
      : trace && play(trace, mostDetailedPicture);
  return { ...idle, thumbnail: longer?.thumbnail ?? idle.thumbnail, errors: longer?.errors ?? [] };
}

/** A Lua error after the first frame is only a warning: the game can be played up to it. */
function judge(run: Run, thumbnail: Uint8Array | undefined): SmokeTest {
  const { frames, errors, warnings }: RunReport = JSON.parse(run.summary());
  if (frames === 0 && errors.length > 0) return { thumbnail, errors, warnings: [] };
  return { thumbnail, errors: JSON.parse(run.latentErrors()), warnings: [...warnings, ...errors] };
}

function firstTrace(
  core: Core,
  folder: Folder,
  files: Files,
  warnings: Diagnostic[],
): InputList | undefined {
  const traces = [...files].filter(([name]) => /^[^/]+\.trace$/.test(name));
  for (const [name, bytes] of traces.sort(([a], [b]) => (a < b ? -1 : 1))) {
    const input = core.tracedInput(folder, bytes, -1);
    if (!input.error()) return input;
    warnings.push({
      file: name,
      line: null,
      message: `${input.error()}; so it gives no thumbnail: record it again, or delete it`,
    });
    input.delete();
  }
  return undefined;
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
