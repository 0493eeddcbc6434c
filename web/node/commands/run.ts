import type { Folder } from "../../host/core.ts";
import { type Core, type InputList, loadCore, type Run } from "../core.ts";
import { CALL_AT_FAULT, Failure, GAME_AT_FAULT } from "../failure.ts";
import { readUserFile, writeUserFile } from "../files.ts";
import { readGameFiles, toFolder } from "../game-folder.ts";
import { exactScore, type RunReport } from "../reports.ts";
import { counted, finish, grouped, printable, printDiagnostic } from "../terminal.ts";

export interface RunOptions {
  frames?: number;
  input?: string;
  trace?: string;
  record?: string;
  png?: string;
  tint?: boolean;
  json?: boolean;
}

const DEFAULT_FRAMES = 600;
const FRAMES_PER_SLICE = 20;
const MAX_SCRIPT_BYTES = 16 * 2 ** 20;

export async function run(directory: string, options: RunOptions): Promise<void> {
  const core = await loadCore();
  let json: string | undefined;
  try {
    const folder = toFolder(core, readGameFiles(core, directory));
    const played = new core.Run(folder, readInput(core, folder, options));
    finish(played, FRAMES_PER_SLICE);
    writeOutputs(played, options);
    json = played.report();
  } catch (error) {
    if (options.json && error instanceof Failure) {
      console.log(core.unplayedReport(error.file, error.line ?? 0, error.message));
    }
    throw error;
  }

  const report: RunReport = JSON.parse(json);
  const lines = options.json ? [json] : report.log.map(printable);
  if (!options.json && report.frames > 0) lines.push(summary(report, exactScore(json)));
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
  for (const warning of report.warnings) printDiagnostic(warning, "warning: ");
  for (const error of report.errors) printDiagnostic(error);
  if (report.errors.length > 0) process.exitCode = GAME_AT_FAULT;
}

function readInput(core: Core, folder: Folder, options: RunOptions): InputList {
  const { trace, input, frames } = options;
  if (frames !== undefined && frames > core.maxFrames) {
    const limit = `${grouped(core.maxFrames)} frames (two hours)`;
    throw new Failure(CALL_AT_FAULT, "--frames", `a run is at most ${limit}`);
  }
  if (trace !== undefined) {
    const list = core.tracedInput(folder, readUserFile(trace, core.maxTraceBytes), frames ?? -1);
    if (list.error) throw new Failure(GAME_AT_FAULT, trace, list.error);
    return list;
  }
  if (input === undefined) return core.noInput(frames ?? DEFAULT_FRAMES);

  const script = readUserFile(input, MAX_SCRIPT_BYTES);
  if (script.length > MAX_SCRIPT_BYTES) {
    throw new Failure(CALL_AT_FAULT, input, "an input script is at most 16 MiB");
  }
  const list = core.scriptedInput(input, script, frames ?? DEFAULT_FRAMES);
  if (list.error) throw new Failure(CALL_AT_FAULT, input, list.error, list.errorLine);
  return list;
}

function writeOutputs(played: Run, { png, tint, record }: RunOptions): void {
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

function summary(report: RunReport, score: string | undefined): string {
  const lines = [
    `${counted(report.frames, "frame")} in ${counted(report.video_frames, "video frame")}, ` +
      (score === undefined ? "no score" : `score ${score}`),
  ];
  if (report.worst_line) {
    const { cycles, frame, y } = report.worst_line;
    const load = Math.ceil((100 * cycles) / report.line_budget_cycles);
    lines.push(`worst line: ${load}% (${grouped(cycles)} cycles), line ${y} of frame ${frame}`);
  }
  const faults = [
    counted(report.late_lines, "late line"),
    counted(report.late_sprites, "late sprite"),
    counted(report.dropped_sprites, "dropped sprite"),
    counted(report.slow_frames, "slow frame"),
  ];
  return [...lines, faults.join(", ")].join("\n");
}
