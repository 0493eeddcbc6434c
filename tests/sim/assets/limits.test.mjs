import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { command, folderWith } from "../../support/command.mjs";
import { BASE_FILES, hugeClaims } from "./huge.mjs";

// The kernel's own peak for the process would count this one's, from before the exec.
const SAY_PEAK = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.log(readFileSync("/proc/self/status", "utf8")))`;
const skip = process.platform !== "linux" && "it reads /proc";

for (const [name, files, refusal] of skip ? [["a huge claim"]] : hugeClaims()) {
  test(`${name} is refused within 256 MB`, { skip }, () => {
    const args = ["--import", SAY_PEAK, command, "run", folderWith({ ...BASE_FILES, ...files })];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    assert.match(stderr, refusal);
    assert.equal(status, 1);
    const peakKiB = Number(/VmHWM:\s*(\d+)/.exec(stdout)[1]);
    assert.ok(peakKiB * 1024 < 256e6, `${peakKiB} KiB`);
  });
}
