import { basename, dirname, resolve } from "node:path";
import type { Folder } from "../../host/core.ts";
import { type Core, type InputList, loadCore, type Run } from "../core.ts";
import { CALL_AT_FAULT, Failure, GAME_AT_FAULT } from "../failure.ts";
import { readUserFile, writeUserFile } from "../files.ts";
import { readGameFiles, toFolder } from "../game-folder.ts";
import { exactScore, type RunReport } from "../reports.ts";
import { printRun, printVerdict } from "../run-summary.ts";
import { finish, printDiagnostic } from "../terminal.ts";
import { finishIntoWav } from "../wav-output.ts";
import { grouped } from "../wording.ts";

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
  let report: RunReport;
  try {
    if (options.wav !== undefined) refuseWavInGame(core, directory, options.wav);
    const folder = toFolder(core, readGameFiles(core, directory));
    const played = new core.Run(folder, readInput(core, folder, options));
    if (checking) played.check(options.strict === true);
    if (options.plot !== undefined) played.gatherPlot();
    if (options.wav === undefined) finish(played, FRAMES_PER_SLICE);
    else finishIntoWav(played, FRAMES_PER_SLICE, options.wav, core.maxFrames);
    json = options.json ? played.report() : played.summary();
    report = JSON.parse(json);
    writeOutputs(played, options, report);
  } catch (error) {
    if (options.json && error instanceof Failure) {
      console.log(withError(json ?? core.unplayedReport(), error));
    }
    throw error;
  }

  if (options.json) console.log(json);
  else printRun(report, exactScore(json));
  for (const warning of report.warnings) printDiagnostic(warning, "warning: ");
  for (const error of report.errors) printDiagnostic(error);
  if (checking && !options.json) printVerdict(report);
  if (report.errors.length > 0) process.exitCode = GAME_AT_FAULT;
}

/** In the text, since parsing would round a 64-bit score. */
function withError(json: string, { file, line, message }: Failure): string {
  const entry = JSON.stringify({ file, line, message });
  return json.replace(/"errors":\[(\]?)/, (_, empty) => `"errors":[${entry}${empty || ","}`);
}

function refuseWavInGame(core: Core, directory: string, file: string): void {
  if (resolve(dirname(file)) !== resolve(directory) || !core.loaderMayRead(basename(file))) return;
  const cause = "in the game's folder it would be part of the game, and so break its traces";
  throw new Failure(CALL_AT_FAULT, file, `${cause}; write it elsewhere`);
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

function writeOutputs(played: Run, options: RunOptions, report: RunReport): void {
  const { png, tint, plot, record } = options;
  // A game that does not start must not replace the files of one that did.
  if (report.frames === 0 && report.errors.length > 0) return;
  if (plot !== undefined) writeUserFile(plot, played.plot());
  if (png !== undefined) {
    const picture = played.png(tint === true, 1);
    if (!picture) throw new Failure(CALL_AT_FAULT, png, "there is no picture of 0 frames");
    writeUserFile(png, picture);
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
