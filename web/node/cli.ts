// The `scandeck` command: its arguments. Each command's code loads only when it is called.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { CALL_AT_FAULT, Failure } from "./failure.ts";
import { printDiagnostic } from "./terminal.ts";

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number from ${range}.`);
  };
}

const program = new Command("scandeck")
  .description("A simulator for a small Lua game console that builds each line within a budget")
  .version(version)
  .exitOverride();

function serverCommand(name: string): Command {
  return program
    .command(name)
    .option(
      "--port <number>",
      "the port to listen on; 0 takes a free one",
      wholeNumber(0, 65535),
      8080,
    )
    .option("--host <address>", "the address to listen on", "127.0.0.1");
}

function playingCommand(name: string): Command {
  return program
    .command(name)
    .argument("<dir>", "the game's folder")
    .option("--frames <n>", "logical frames to play (default: 600, or the trace's)", wholeNumber(0))
    .option("--input <file>", "scripted input for pad 1, a change per line: 30 RIGHT+A")
    .addOption(new Option("--trace <file>", "take the input from a trace").conflicts("input"))
    .addOption(
      new Option("--seed <n>", "play seeded random input")
        .argParser(wholeNumber(0, 2 ** 32 - 1))
        .conflicts(["input", "trace"]),
    )
    .option("--record <file>", "write the play's trace")
    .option("--png <file>", "write the last picture")
    .option("--tint", "tint the picture's late lines red")
    .option("--plot <file>", "write a PNG heat map of the lines' load over time")
    .option("--json", "print the report as JSON, and nothing else");
}

serverCommand("serve")
  .description("serve the simulator and the library")
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));

playingCommand("run")
  .description("play a game without a window, and report")
  .action(async (dir, options) => (await import("./commands/run.ts")).run(dir, options));

playingCommand("check")
  .description("fail on anything that would go wrong on the board; plays --seed 1 by default")
  .option("--strict", "fail on late sprites too")
  .action(async (dir, options) => (await import("./commands/run.ts")).check(dir, options));

program
  .command("new")
  .description("start a small working game")
  .argument("<dir>", "a new or empty folder")
  .action(async (dir) => (await import("./commands/new.ts")).startGame(dir));

program
  .command("verify")
  .description("replay a trace and compare the score with its claim")
  .argument("<dir>", "the game's folder")
  .argument("<trace>", "the trace file")
  .option("--json", "print the verdict as JSON, and nothing else")
  .action(async (dir, trace, options) =>
    (await import("./commands/verify.ts")).verify(dir, trace, options),
  );

// A reader such as `head` may close the pipe before it has everything.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof Failure) {
    printDiagnostic({ file: error.file, line: error.line, message: error.message });
    process.exitCode = error.status;
  } else if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : CALL_AT_FAULT;
  } else {
    throw error;
  }
});
