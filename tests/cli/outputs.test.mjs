// No output of `run` replaces an input or a file of the game, or is left half written.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fails, readFiles, succeeds, withFileLimit, writeFiles } from "../server/library.mjs";
import { command, folderWith } from "../support/command.mjs";

/** A folder with game/, a trace and a script in it. */
async function workplace() {
  const cwd = folderWith({ moves: "0 A\n" });
  cpSync("games/tutorial/tiles", join(cwd, "game"), { recursive: true });
  const sketch = readFileSync(join(cwd, "game/sun.png"));
  writeFiles(join(cwd, "game"), { "README.md": "words", "art/sketch.png": sketch });
  await succeeds(["run", "game", "--frames", "5", "--record", "t"], { cwd });
  return cwd;
}

test("an output that is an input, another output or a file of the game is refused", async () => {
  const cwd = await workplace();
  symlinkSync("t", join(cwd, "t-link"));
  linkSync(join(cwd, "game/robot.png"), join(cwd, "same-robot.png"));
  const before = readFiles(cwd);
  const links = folderWith();
  symlinkSync(join(cwd, "game"), join(links, "folder"));
  symlinkSync(join(cwd, "game/new.wav"), join(links, "dangling.wav"));
  for (const [options, message] of [
    ["--trace t --record t", /--trace reads this file/],
    ["--trace t --wav t-link", /--trace reads this file/],
    ["--input moves --plot ./moves", /--input reads this file/],
    ["--png both.png --plot both.png", /--png writes this file too/],
    ["--png game/robot.png", /this is the game's robot\.png/],
    ["--png same-robot.png", /this is the game's robot\.png/],
    ["--record game/main.lua", /this is the game's main\.lua/],
    ["--record game/new.lua", /would be part of the game/],
    ["--png game/Robot.png", /the game/],
    [`--wav ${links}/folder/mix.wav`, /would be part of the game/],
    [`--wav ${links}/dangling.wav`, /would be part of the game/],
    ["--plot new.png --record game/README.md", /not one that --record wrote/],
    ["--png game/art/sketch.png", /not one that --png wrote/],
  ]) {
    await fails(["run", "game", "--frames", "2", ...options.split(" ")], 2, message, { cwd });
    assert.deepEqual(readFiles(cwd), before, options);
  }
});

test("an earlier output is replaced, in the game's folder too, through its link and with its mode", async () => {
  const cwd = await workplace();
  symlinkSync("t", join(cwd, "t-link"));
  chmodSync(join(cwd, "t"), 0o600);
  const outputs =
    "--png game/shot.png --plot game/plot.png --wav game/art/mix.wav --record game/best";
  const versions = [];
  for (const frames of ["2", "40"]) {
    await succeeds(["run", "game", "--seed", "1", "--frames", frames, ...outputs.split(" ")], {
      cwd,
    });
    versions.push(readFiles(join(cwd, "game")));
  }
  for (const name of ["shot.png", "plot.png", "art/mix.wav", "best"]) {
    assert.notEqual(versions[0][name], versions[1][name], name);
  }
  await succeeds(["run", "game", "--frames", "9", "--record", "t-link", "--png", "/dev/null"], {
    cwd,
  });
  assert.match(await succeeds(["verify", "game", "t"], { cwd }), /in 9 frames/);
  assert.ok(lstatSync(join(cwd, "t-link")).isSymbolicLink());
  assert.equal(statSync(join(cwd, "t")).mode & 0o777, 0o600);
});

test("a write that fails, or is interrupted, leaves every old file as it was", async () => {
  const cwd = writeFiles(await workplace(), { "old.png": "old", "old.wav": "old" });
  const before = readFiles(cwd);
  for (const options of ["--record t", "--png old.png", "--wav old.wav"]) {
    const args = ["run", "game", "--seed", "1", "--frames", "20000", ...options.split(" ")];
    await fails(args, 2, /cannot write it/, { cwd, command: withFileLimit(1) });
    assert.deepEqual(readFiles(cwd), before);
  }

  const names = readdirSync(cwd).length;
  const child = spawn(command, ["run", "game", "--frames", "400000", "--wav", "old.wav"], { cwd });
  const exited = once(child, "exit");
  while (readdirSync(cwd).length === names && child.exitCode === null) await sleep(5);
  child.kill("SIGINT");
  assert.deepEqual(await exited, [1, null]);
  assert.deepEqual(readFiles(cwd), before);
});

test("an export that cannot be written leaves the folder as it was, to be tried again", async () => {
  const cwd = await workplace();
  const onFullDisk = () =>
    fails(["export", "site", "game"], 2, /cannot write it/, { cwd, command: withFileLimit(8) });
  await onFullDisk();
  assert.ok(!readdirSync(cwd).includes("site"));
  await succeeds(["export", "site", "game"], { cwd });
  const before = readFiles(writeFiles(cwd, { "game/README.md": "new words ".repeat(1000) }));
  await onFullDisk();
  assert.deepEqual(readFiles(cwd), before);
});
