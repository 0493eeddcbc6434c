import type { Folder } from "../../host/core.ts";
import { type Core, type InputList, loadCore, type Run } from "../core.ts";
import { CALL_AT_FAULT, Failure, GAME_AT_FAULT } from "../failure.ts";
import { readUserFile, writeUserFile } from "../files.ts";
import { readGameFiles, toFolder } from "../game-folder.ts";
import { exactScore, type RunReport } from "../reports.ts";
import { printRun, printVerdict } from "../run-summary.ts";
import { finish, grouped, printDiagnostic } from "../terminal.ts";
import { finishIntoWav } from "../wav-output.ts";

export interface RunOptions {
  frames?: number;
  input?: string;
  trace?: string;
  seed?: number;
  record?: string;
  plot?: string;
  strict?: boolean;
  png?: string;
  tint?: boolean;
  wav?: string;
  json?: boolean;
}

const DEFAULT_FRAMES = 600;
const DEFAULT_SEED = 1;
const FRAMES_PER_SLICE = 20;
const MAX_SCRIPT_BYTES = 16 * 2 ** 20;

export function run(directory: string, options: RunOptions): Promise<void> {
  return play(directory, options, false);
}

export function check(directory: string, options: RunOptions): Promise<void> {
  return play(directory, { seed: DEFAULT_SEED, ...options }, true);
}

async function play(directory: string, options: RunOptions, checking: boolean): Promise<void> {
  const core = await loadCore();
  let json: string | undefined;
  try {
    const folder = toFolder(core, readGameFiles(core, directory));
    const played = new core.Run(folder, readInput(core, folder, options));
    if (checking) played.check(options.strict === true);
    if (options.plot !== undefined) played.gatherPlot();
    if (options.wav === undefined) finish(played, FRAMES_PER_SLICE);
    else finishIntoWav(played, FRAMES_PER_SLICE, options.wav, core.maxFrames);
    writeOutputs(played, options);
    json = played.report();
  } catch (error) {
    if (options.json && error instanceof Failure) {
      console.log(core.unplayedReport(error.file, error.line ?? 0, error.message));
    }
    throw error;
  }

  const report: RunReport = JSON.parse(json);
  if (options.json) console.log(json);
  else printRun(report, exactScore(json));
  for (const warning of report.warnings) printDiagnostic(warning, "warning: ");
  for (const error of report.errors) printDiagnostic(error);
  if (checking && !options.json) printVerdict(report);
  if (report.errors.length > 0) process.exitCode = GAME_AT_FAULT;
}

function readInput(core: Core, folder: Folder, options: RunOptions): InputList {
  const { trace, input, seed, frames } = options;
  if (frames !== undefined && frames > core.maxFrames) {
    const limit = `${grouped(core.maxFrames)} frames (two hours)`;
    throw new Failure(CALL_AT_FAULT, "--frames", `a run is at most ${limit}`);
  }
  if (trace !== undefined) {
    const list = core.tracedInput(folder, readUserFile(trace, core.maxTraceBytes), frames ?? -1);
    if (list.error) throw new Failure(GAME_AT_FAULT, trace, list.error);
    return list;
  }
  const count = frames ?? DEFAULT_FRAMES;
  if (input === undefined)
    return seed === undefined ? core.noInput(count) : core.randomInput(seed, count);

  const script = readUserFile(input, MAX_SCRIPT_BYTES);
  if (script.length > MAX_SCRIPT_BYTES) {
    throw new Failure(CALL_AT_FAULT, input, "an input script is at most 16 MiB");
  }
  const list = core.scriptedInput(input, script, count);
  if (list.error) throw new Failure(CALL_AT_FAULT, input, list.error, list.errorLine);
  return list;
}

function writeOutputs(played: Run, { png, tint, plot, record }: RunOptions): void {
  if (plot !== undefined) writeUserFile(plot, played.plot());
  if (png !== undefined) {
    const picture = played.png(tint === true, 1);
    if (picture) writeUserFile(png, picture);
  }
  if (record !== undefined) {
    const trace = played.trace();
    if (!trace) {
      const cause = "with its slow frames, this play is past a trace's limit of two hours";
      throw new Failure(CALL_AT_FAULT, record, `${cause}; give fewer --frames`);
    }
    writeUserFile(record, trace);
  }
}
