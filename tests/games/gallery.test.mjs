// GAME=orbit tests one game. SEEDS=20, as in `make soak`, plays more random input.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { scandeckJson } from "../support/command.mjs";
import { gameFolder, goldenFile, luaFilesOf, overlay, winningTrace } from "./overlay.mjs";

const FIVE_MINUTES = 18_000;
const gallery = existsSync("games/gallery") ? readdirSync("games/gallery") : [];

for (const name of process.env.GAME ? [process.env.GAME] : gallery) {
  const game = gameFolder(name);
  const trace = winningTrace(name);
  const golden = () => JSON.parse(readFileSync(goldenFile(name), "utf8"));

  describe(name, () => {
    it("its trace proves its score", () => {
      const { valid, score, frames, errors } = scandeckJson("verify", game, trace).report;
      assert.deepEqual(errors, []);
      assert.deepEqual([valid, score, frames], [true, golden().score, golden().frames]);
      assert.ok(score > 0);
    });

    it("its trace shows the golden pictures", () => {
      for (const [frames, hash] of Object.entries(golden().pictures)) {
        const { report } = scandeckJson("run", game, "--trace", trace, "--frames", frames);
        assert.equal(report.last_frame.hash, hash, `after ${frames} frames`);
      }
    });

    it("its trace passes the strict check", () => {
      const { report, status } = scandeckJson("check", game, "--trace", trace, "--strict");
      assert.deepEqual([report.errors, report.warnings, status], [[], [], 0]);
    });

    for (let seed = 1; seed <= (process.env.SEEDS ?? 1); seed++) {
      it(`five minutes of random input pass the check, seed ${seed}`, () => {
        const { report } = scandeckJson("check", game, "--seed", seed, "--frames", FIVE_MINUTES);
        assert.deepEqual([report.errors, report.frames], [[], FIVE_MINUTES]);
      });
    }

    for (const [file, source] of Object.entries(luaFilesOf(name))) {
      if (!file.endsWith("_test.lua")) continue;
      for (const [, title] of source.matchAll(/^tests\["(.+)"\] = /gm)) {
        it(title, () => {
          const main = `harness.test(require("${file.slice(0, -4)}")["${title}"])`;
          const { report } = scandeckJson("run", overlay(name, main), "--frames", 2 * FIVE_MINUTES);
          assert.deepEqual(report.errors, []);
          assert.equal(report.log.at(-1), "passed", "the test ran out of frames");
        });
      }
    }
  });
}
