// Follows docs/first-game.md in a terminal: its first `sh` block, each block that names a file, and
// the other `sh` blocks. tests/browser/workshop-game.test.mjs follows it in the workshop.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { it } from "node:test";
import { folderWith, scandeck, scandeckJson } from "../support/command.mjs";
import { readPicture } from "../support/picture.mjs";

const page = readFileSync("docs/first-game.md", "utf8");
const shown = readPicture("docs/images/first-game.png").rgb;

it("the first game's page works word for word, and ends in its picture", (t) => {
  const project = process.cwd();
  t.after(() => process.chdir(project));
  process.chdir(folderWith());

  const blocks = [...page.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms)];
  const start = blocks.find(([, kind]) => kind === "sh");
  for (const [, kind, file, body] of new Set([start, ...blocks])) {
    if (file) writeFileSync(file, body);
    if (file === "main.lua") assert.equal(scandeck("check", ".", "--strict").stderr, "");
    if (kind !== "sh") continue;
    for (const [program, ...args] of body
      .trim()
      .split("\n")
      .map((line) => line.split(" "))) {
      if (program === "cd") {
        process.chdir(args[0]);
      } else {
        const { status, stderr } = scandeck(...args);
        assert.deepEqual([program, args, status, stderr], ["scandeck", args, 0, ""]);
      }
    }
  }
  assert.ok(scandeckJson("verify", ".", "play.trace").report.score > 0);
  assert.ok(readPicture("night.png").rgb.equals(shown));
});
